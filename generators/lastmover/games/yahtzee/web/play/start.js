// Choosing a seat, or taking up a friend's dice.

import { bold, button, form, html, joined, row, warning } from "#kit";
import { randomBelow } from "#model/random.js";
import { faultIn } from "#model/typed.js";
import { accepting, readLink } from "../model/challenge.js";
import { entry } from "../model/entries.js";
import { isOver, turnIn } from "../model/game.js";
import { hand } from "../table/dice.js";
import { targetField } from "../table/target.js";

/** @import { Challenge } from "../model/challenge.js" */
/** @import { Seat } from "../model/entries.js" */
/** @import { Log } from "../model/log.js" */

/**
 * @typedef {object} Start
 * @property {string} link What the address holds; empty if nothing.
 * @property {Log} [log] The saved game.
 * @property {number} median The middle score of perfect play.
 * @property {(entries: string[]) => void} begin Replaces the saved game.
 * @property {() => void} resume Goes back to it.
 */

/** @param {Start} start What there is to choose from. */
export function startScreen(start) {
  const { link, log, resume } = start;
  const fault = warning();
  fault.textContent = link && faultIn(() => readLink(link));
  const invited = Boolean(link) && !fault.textContent;
  const screen = html("div", { class: "start" }, fault);
  if (log && !isOver(log.game)) {
    const where = `You have a game in progress, at turn ${turnIn(log.game)}.`;
    const words = html("p", {}, `${where} Starting another replaces it.`);
    const back = button("Carry on with it", resume, { look: "main" });
    screen.append(html("div", { class: "saved" }, words, back));
  }
  screen.append(...(invited ? invitation(readLink(link), start) : seats(start, fault)));
  if (log && isOver(log.game)) screen.append(row(button("Review your last game", resume)));
  else if (invited && !log) screen.append(row(button("Play with other dice", resume)));
  return screen;
}

/**
 * @param {Start} start
 * @param {HTMLElement} fault
 */
function seats({ median, begin }, fault) {
  /** @param {Seat} seat */
  // eslint-disable-next-line no-restricted-properties -- the seed is saved with the game
  const opening = (seat) => [entry.opening(seat), entry.seed(randomBelow(2 ** 32, Math.random))];
  /** @type {(seat: Seat, look: string, line: string) => HTMLElement} */
  function seatButton(seat, look, line) {
    const words = joined(bold(`Go ${seat}`), " ", html("small", {}, line));
    return button(words, () => begin(opening(seat)), { look: `seat ${look}` });
  }
  const target = targetField(median);
  function alone() {
    fault.textContent = faultIn(() => begin([...opening("alone"), entry.target(target.read())]));
  }
  return [
    banner(),
    html(
      "div",
      { class: "seats" },
      seatButton("first", "starts", "and set the pace"),
      seatButton("second", "follows", "and see what you need"),
    ),
    form(alone, row(target.element, html("button", { type: "submit" }, "Play alone"))),
    html("p", { class: "note" }, `A perfect player's middling score is ${median}.`),
    fault,
  ];
}

/**
 * @param {Challenge} challenge
 * @param {Start} start
 */
function invitation(challenge, { log, begin }) {
  const [theirs, ours] = challenge.scores;
  const story =
    challenge.seat === "alone"
      ? `Someone scored ${theirs} with these dice.`
      : `Someone went ${challenge.seat} with these dice, and scored ${theirs} to the computer's ${ours}.`;
  const words = log && !isOver(log.game) ? "Give up my game, and play these" : "Play these dice";
  return [
    banner(),
    html("p", { class: "verdict-line" }, "Can you do better at Yahtzee?"),
    html("p", {}, `${story} You get the same luck, and make your own choices.`),
    row(button(words, () => begin(accepting(challenge)), { look: "main" })),
  ];
}

const banner = () => html("div", { class: "felt", "aria-hidden": "true" }, hand([2, 3, 4, 5, 6]));
