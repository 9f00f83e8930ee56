// Entering a score without its dice, changing one that was entered, and saying if it was a joker.

import { bold, button, html, row } from "#kit";
import { entry } from "../model/entries.js";
import { isOver, moverIn } from "../model/game.js";
import { isOpen, JOKER_BONUS } from "../model/rules.js";
import { scoresIn } from "../model/sheet.js";
import { NAMES } from "../model/wording.js";

/** @import { Game } from "../model/game.js" */

/** @typedef {{ player: number, box: number }} Cell */

const OWNERS = ["your", "their"];

/**
 * Whether a score can be entered in a cell, or changed there.
 * @param {Game} game As it stands.
 * @param {Cell} cell The cell.
 */
export function canEnter(game, { player, box }) {
  const sheet = game.sheets[player];
  if (!sheet) return false;
  if (isOpen(sheet.open, box)) return !isOver(game) && player === moverIn(game);
  return sheet.boxes[box]?.points !== undefined;
}

/**
 * A button for each score that a cell can hold.
 * @param {Game} game As it stands.
 * @param {Cell} cell One that `canEnter`.
 * @param {{ add: (entry: string) => void, turnTo: (cell?: Cell) => void }} next Takes the score;
 *   or moves to another cell, or to none.
 */
export function pointsPad(game, { player, box }, { add, turnTo }) {
  const old = game.sheets[player].boxes[box]?.points;
  const scores = scoresIn(box).map((points) =>
    button(points, () =>
      add(old === undefined ? entry.enter(box, points) : entry.correct(player, box, points)),
    ),
  );
  const question =
    old === undefined
      ? `What did ${player ? "they" : "you"} score in ${NAMES[box]}?`
      : `Change ${OWNERS[player]} ${old} in ${NAMES[box]} to:`;
  const others = row(button("Cancel", () => turnTo()));
  const other = { player: 1 - player, box };
  if (canEnter(game, other)) {
    const verb = game.sheets[other.player].boxes[box] ? "Change" : "Enter";
    const whose = other.player ? "theirs" : "yours";
    others.append(button(`${verb} ${whose} instead`, () => turnTo(other)));
  }
  return pad(question, "", scores, others);
}

/**
 * The question that a total is waiting for, with a button for each answer.
 * @param {Game} game As it stands.
 * @param {{ player: number, box?: number }} doubt What `doubtIn` gives.
 * @param {{ add: (entry: string) => void, undo: () => void }} next Takes the answer, or goes back.
 */
export function doubtPad(game, { player, box }, { add, undo }) {
  const { boxes, ticks } = game.sheets[player];
  const meaning =
    " That is five of a kind, thrown after the Yahtzee box was filled." +
    ` It earns ${JOKER_BONUS} if that box holds 50.`;
  const others = row(button("Undo", undo));
  if (box === undefined) {
    const counts = ticks.jokers.map((count) =>
      button(count, () => add(entry.jokers(player, count))),
    );
    const question = `How many of ${OWNERS[player]} ticked boxes were an extra Yahtzee?`;
    return pad(question, meaning, counts, others);
  }
  const answers = [false, true].map((joker) =>
    button(joker ? "Yes" : "No", () => add(entry.joker(player, box, joker))),
  );
  const question = `Was ${OWNERS[player]} ${boxes[box]?.points} in ${NAMES[box]} an extra Yahtzee?`;
  return pad(question, meaning, answers, others);
}

/**
 * @param {string} question
 * @param {string} meaning
 * @param {HTMLElement[]} answers
 * @param {HTMLElement} others
 */
function pad(question, meaning, answers, others) {
  return html(
    "div",
    { class: "points", role: "group", "aria-label": question, tabindex: -1, "data-first": true },
    html("p", {}, bold(question), meaning),
    html("div", { class: "scores" }, ...answers),
    others,
  );
}
