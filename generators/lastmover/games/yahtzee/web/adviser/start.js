// Who is playing, and how the game is to be kept. The last game's answers are ready filled in.

import { bold, button, html, radios, row, warning } from "#kit";
import { faultIn } from "#model/typed.js";
import { afterTheForm, unfinishedGames } from "../history/lists.js";
import { readNames } from "../model/names.js";
import { peopleIn } from "../model/review/history.js";
import { namesInOrder, WAYS } from "../model/saved/record.js";
import { rulesNote } from "../table/rules_note.js";
import { targetField } from "../table/target.js";
import { NameList } from "./players.js";
import { SHOW_CHANCES, WAY_WORDS } from "./ways.js";

/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Room } from "../table/room.js" */

/** @typedef {Pick<GameRecord, "names" | "way" | "chances"> & { target?: number }} Plan */

/**
 * @param {Room} room The page's.
 * @param {Record<"begin" | "join", (plan: Plan) => void>} next To a new game, or to copy one in progress.
 */
export function startScreen(room, { begin, join }) {
  const games = room.shelf.contents().records.filter(room.isOwn);
  // A game with no date was saved before players had names.
  const named = games.filter(({ began }) => began);
  const [last] = named;
  const known = peopleIn(named, () => undefined).map(({ name }) => name);
  const list = new NameList(last ? namesInOrder(last) : [], known);
  const answers = WAYS.map((way) =>
    html("span", {}, bold(WAY_WORDS[way][0]), " ", html("small", {}, WAY_WORDS[way][1])),
  );
  const ways = radios(
    "How will you keep it? You can switch at any time.",
    answers,
    WAYS.indexOf(last?.way ?? "scores"),
  );
  ways.element.classList.add("ways");
  const chances = html("input", { type: "checkbox", autocomplete: "off" });
  chances.checked = last?.chances ?? true;
  const target = targetField();
  const fault = warning();

  /** @param {(plan: Plan) => void} act */
  const withPlan = (act) => () => {
    fault.textContent = faultIn(() => {
      const names = readNames(list.typed);
      const aim = names.length === 1 ? target.read() : undefined;
      act({ names, way: WAYS[ways.read()], chances: chances.checked, target: aim });
    });
  };
  function draw() {
    list.draw();
    target.element.hidden = list.typed.length !== 1;
    fault.textContent = "";
  }

  const screen = html(
    "div",
    { class: "start" },
    unfinishedGames(room),
    list.element,
    ways.element,
    html("label", { class: "tick" }, chances, SHOW_CHANCES),
    target.element,
    html(
      "div",
      { class: "go" },
      fault,
      html("small", {}, "For official Yahtzee, as below. Not for Yatzy or Kniffel."),
      row(
        button("Start the game", withPlan(begin), { look: "main" }),
        button("Join one part-way", withPlan(join)),
      ),
    ),
    rulesNote(),
    ...afterTheForm(room),
  );
  screen.addEventListener("input", draw);
  draw();
  return screen;
}
