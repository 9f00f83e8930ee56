// The score pad's menu: how the game is kept, and the ways out of it.

import { bold, button, html, row, update } from "#kit";
import { WAYS } from "../model/saved/record.js";
import { pad } from "./pads.js";
import { SHOW_CHANCES, WAY_WORDS } from "./ways.js";

/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Room } from "../table/room.js" */

/**
 * @param {Room} room The page's.
 * @param {GameRecord} record The game.
 * @param {(look: Partial<Pick<GameRecord, "way" | "chances">>) => void} change Also closes the menu.
 */
export function menuPad(room, { way, chances, names }, change) {
  const ways = WAYS.map((each) =>
    update(
      button(WAY_WORDS[each][0], () => change({ way: each })),
      { "aria-pressed": each === way },
    ),
  );
  const words = chances ? SHOW_CHANCES.replace("Show", "Hide") : SHOW_CHANCES;
  return pad(
    [bold("Keep this game with")],
    "menu",
    html("div", { class: "choice" }, ...ways),
    button(words, () => change({ chances: !chances })),
    button(names.length > 1 ? "Names and order" : "Name and score to beat", () =>
      room.go("players"),
    ),
    html("p", {}, "To mend a score, tap it on the card. This game is kept if you leave it."),
    row(
      button("New game", () => room.go("start")),
      button("History", () => room.go("history")),
      button("Close", () => room.game.point({})),
    ),
  );
}
