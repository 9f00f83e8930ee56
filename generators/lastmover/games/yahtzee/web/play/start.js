// Choosing a seat, or taking up a friend's dice.

import { bold, button, form, html, joined, row, warning } from "#kit";
import { randomBelow } from "#model/random.js";
import { faultIn } from "#model/typed.js";
import { afterTheForm, unfinishedGames } from "../history/lists.js";
import { accepting, ORDERS, readLink } from "../model/challenge.js";
import { entry } from "../model/entries.js";
import { COMPUTER, readNames, tidyName } from "../model/names.js";
import { hand } from "../table/dice.js";
import { rulesNote } from "../table/rules_note.js";
import { targetField } from "../table/target.js";

/** @import { Challenge, Seat } from "../model/challenge.js" */
/** @import { Room } from "../table/room.js" */

/** @typedef {(seat: Seat, entries: () => string[]) => void} Begin It shows any `Refusal`. */

/**
 * @param {Room} room The page's.
 * @param {string} link What the address holds; empty if nothing.
 * @param {number} median The middle score of perfect play.
 */
export function startScreen(room, link, median) {
  const fault = warning();
  fault.textContent = link && faultIn(() => readLink(link));
  const invited = Boolean(link) && !fault.textContent;
  const name = html("input", { autocomplete: "off", autocapitalize: "words", placeholder: "You" });
  const [lastName = "You"] = room.ownGames()[0]?.names ?? [];
  name.value = lastName === "You" ? "" : lastName;
  const named = html("label", {}, html("span", {}, "Your name, for the history"), name);

  /** @type {Begin} */
  function begin(seat, entries) {
    fault.textContent = faultIn(() => {
      const names = readNames([tidyName(name.value) || "You", COMPUTER]).slice(
        0,
        ORDERS[seat].length,
      );
      room.begin(entries(), names, { way: "hidden", chances: true }, { start: "" });
    });
  }
  const choices = invited ? invitation(readLink(link), begin) : seats(median, begin);
  const otherDice = invited && button("Play with other dice", () => room.go("start"));
  return html(
    "div",
    { class: "start" },
    !invited && Boolean(link) && fault,
    !invited && unfinishedGames(room),
    html("div", { class: "felt", "aria-hidden": "true" }, hand([2, 3, 4, 5, 6])),
    ...choices,
    row(named, otherDice),
    (invited || !link) && fault,
    invited && unfinishedGames(room),
    rulesNote(),
    ...afterTheForm(room),
  );
}

/**
 * @param {number} median
 * @param {Begin} begin
 */
function seats(median, begin) {
  // eslint-disable-next-line no-restricted-properties -- the seed is saved with the game
  const newSeed = () => randomBelow(2 ** 32, Math.random);
  /** @param {Seat} seat */
  const opening = (seat) => [entry.opening(ORDERS[seat]), entry.seed(newSeed())];
  /** @type {(seat: Seat, look: string, line: string) => HTMLElement} */
  function seatButton(seat, look, line) {
    const words = joined(bold(`Go ${seat}`), " ", html("small", {}, line));
    return button(words, () => begin(seat, () => opening(seat)), { look: `seat ${look}` });
  }
  const target = targetField(median);
  const alone = () => begin("alone", () => [...opening("alone"), entry.target(target.read())]);
  return [
    html(
      "div",
      { class: "seats" },
      seatButton("first", "starts", "and set the pace"),
      seatButton("second", "follows", "and see what you need"),
    ),
    form(alone, row(target.element, html("button", { type: "submit" }, "Play alone"))),
    html("p", { class: "note" }, `Perfect play makes ${median} or more in half of its games.`),
  ];
}

/**
 * @param {Challenge} challenge
 * @param {Begin} begin
 */
function invitation(challenge, begin) {
  const [theirs, ours] = challenge.scores;
  const story =
    challenge.seat === "alone"
      ? `Someone scored ${theirs} with these dice.`
      : `Someone went ${challenge.seat} with these dice, and scored ${theirs} to the computer's ${ours}.`;
  const accept = () => begin(challenge.seat, () => accepting(challenge));
  return [
    html("p", { class: "verdict-line" }, "Can you do better at Yahtzee?"),
    html("p", {}, `${story} You get the same luck, and make your own choices.`),
    row(button("Play these dice", accept, { look: "main" })),
  ];
}
