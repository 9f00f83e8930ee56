// Lists of saved games.

import { button, html, row } from "#kit";
import { siteAddress } from "#kit/address.js";
import { counted } from "#model/numbers.js";
import { isPlayed, namesInOrder } from "../model/saved/record.js";
import { outcome } from "../model/verdict.js";
import { listed } from "../model/wording.js";
import { keepSafe } from "./backup.js";

/** @import { Child } from "#kit" */
/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Room } from "../table/room.js" */

/** So many unfinished games are offered at the start. The history has them all. */
const OFFERED = 3;

/** @param {Date | undefined} date As "2 Jan", with its year if that is not this one. */
export function dateWords(date) {
  if (!date) return "Undated";
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/** @param {GameRecord} record The day on which it began. */
export const dayOf = ({ began }) => dateWords(began ? new Date(began) : undefined);

/**
 * A game in a line, with the way into it.
 * @param {Room} room The page's.
 * @param {GameRecord} record The game.
 * @param {Child} more Any other control.
 */
export function gameLine(room, record, more = false) {
  const { id, turn, names, totals } = record;
  const who = listed(namesInOrder(record));
  const words = turn ? `${who}, at turn ${turn}` : outcome(names, totals);
  const elsewhere = siteAddress(`yahtzee/${isPlayed(record) ? "play" : "adviser"}.html`);
  /** @type {HTMLElement} */
  let way = button("Review", () => room.go("review", { open: id }));
  if (turn) way = button("Carry on", () => room.go("table", { open: id }), { look: "main" });
  if (turn && !room.isOwn(record)) {
    way = html("a", { href: elsewhere }, "Carry on there");
    // A page opens on the game that was last touched.
    way.addEventListener("click", () => room.shelf.touch(id));
  }
  const about = [dayOf(record), !turn && names.length > 1 && who].filter(Boolean).join(" · ");
  return html("li", {}, html("span", {}, words, " ", html("small", {}, about)), way, more);
}

/** @param {Room} room The page's. Its latest games that are not over, for the start. */
export function unfinishedGames(room) {
  const games = room.ownGames().filter(({ turn }) => turn);
  if (!games.length) return undefined;
  return html(
    "div",
    { class: "saved" },
    html("ul", { class: "games" }, ...games.slice(0, OFFERED).map((each) => gameLine(room, each))),
    html("p", { class: "so-far" }, "Or start another. Every game is kept."),
  );
}

/** @param {Room} room The page's. What stands under the start of a new game. */
export function afterTheForm(room) {
  const { records, unreadable } = room.shelf.contents();
  const [last] = room.ownGames().filter(({ turn }) => !turn);
  const history = records.length
    ? `History of ${counted(records.length, "game")}`
    : "History and backups";
  return [
    unreadableNote(unreadable),
    row(
      button(history, () => room.go("history")),
      last && button("Review the last game", () => room.go("review", { open: last.id })),
    ),
    keepSafe(room),
  ];
}

/** @param {{ fault: string }[]} unreadable What the shelf cannot open. */
export function unreadableNote(unreadable) {
  if (!unreadable.length) return undefined;
  const faults = [...new Set(unreadable.map(({ fault }) => fault))].join(" ");
  const what = `${counted(unreadable.length, "saved game")} cannot be opened.`;
  return html(
    "p",
    { class: "warning" },
    `${what} ${faults} It is left as it is, and goes into any backup.`,
  );
}
