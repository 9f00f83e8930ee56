// Who is playing, and whether the game has begun.

import { button, html, radios, row, warning } from "#kit";
import { faultIn } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { isOver, turnIn } from "../model/game.js";
import { targetField } from "../table/target.js";

/** @import { Seat } from "../model/entries.js" */
/** @import { Log } from "../model/log.js" */

/**
 * @typedef {object} Start
 * @property {Log} [log] The saved game.
 * @property {(entries: string[]) => void} begin Replaces it.
 * @property {() => void} resume Goes back to it.
 * @property {(alone: boolean, aim: string) => void} join Opens the form for a game in progress, with
 *   the entry for its score to beat, if it has one.
 */

/** @param {Start} start What there is to choose from. */
export function startScreen({ log, begin, resume, join }) {
  const alone = log?.game.sheets.length === 1;
  const players = radios("Who is playing?", ["Two of us", "Just me"], Number(alone));
  const target = targetField();
  const fault = warning();
  /** @param {() => void} act */
  const trying = (act) => () => (fault.textContent = faultIn(act));
  function aim() {
    const points = players.read() ? target.read() : undefined;
    return points === undefined ? [] : [entry.target(points)];
  }
  const afresh = (/** @type {Seat} */ seat) => begin([entry.opening(seat), ...aim()]);
  const midway = () => join(players.read() === 1, aim()[0] ?? "");

  const forTwo = row(
    button("New game: I start", () => afresh("first")),
    button("New game: they start", () => afresh("second")),
  );
  const forOne = row(
    button(
      "New game",
      trying(() => afresh("alone")),
    ),
  );
  function match() {
    forTwo.hidden = players.read() === 1;
    forOne.hidden = target.element.hidden = !forTwo.hidden;
  }
  match();

  const joining = row(button("Join a game in progress", trying(midway), { look: "main" }));
  const screen = html("div", { class: "start" });
  screen.addEventListener("input", match);
  if (log) {
    const where = isOver(log.game) ? "is finished" : `is at turn ${turnIn(log.game)}`;
    const words = html("p", {}, `Your saved game ${where}. Starting another replaces it.`);
    const back = button("Go back to it", resume, { look: "main" });
    screen.append(html("div", { class: "saved" }, words, back));
  }
  screen.append(players.element, target.element, joining, forTwo, forOne, fault);
  return screen;
}
