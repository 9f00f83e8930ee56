// One player's score sheet. Its totals are added up from its boxes whenever they are asked for.
// A sheet never changes: writing on it gives another.

import * as rules from "./rules.js";
import { PLAIN_MOVES, ROLLS } from "./sets.js";

/** @import { Card } from "./rules.js" */

/**
 * Five dice as they lay.
 * @typedef {object} Throw
 * @property {number[]} dice
 * @property {number} rethrows How many were left.
 * @property {boolean[]} [held] By die, if the others were thrown again.
 */

/**
 * A filled box, and the turn that filled it.
 * @typedef {object} Filled
 * @property {number} [points] Without any bonus. A box whose score is not known is a tick.
 * @property {number} time Later turns have more. It is 0 for all from before a game was joined.
 * @property {Throw[]} [throws] Those that were entered.
 * @property {boolean} [joker] Whether it was one, if the reader has said.
 * @property {boolean} [stopped] The reader has said that its one throw was the only one.
 * @property {boolean} [advised] The best play was on show.
 */

/**
 * What a sheet's ticks come to, as the reader gave it.
 * @typedef {object} Ticks
 * @property {number} upper
 * @property {number} lower
 * @property {boolean} fifty The Yahtzee box held 50 then, so `lower` has 100 for each joker.
 * @property {number[]} jokers How many of the ticks can have been jokers, fewest first.
 */

/**
 * @typedef {object} Sheet
 * @property {number} open A bit for each open box.
 * @property {(Filled | undefined)[]} boxes
 * @property {Ticks} ticks
 */

/** @type {Sheet} */
export const BLANK = {
  open: rules.ALL_OPEN,
  boxes: rules.BOXES.map(() => undefined),
  ticks: { upper: 0, lower: 0, fifty: false, jokers: [0] },
};

/** @param {Sheet} sheet Whether its Yahtzee box holds 50. */
export const holdsFifty = (sheet) => Boolean(sheet.boxes[rules.YAHTZEE]?.points);

/** @param {(Filled | undefined)[]} boxes Their scores are added up, and their ticks left out. */
export const scoreOf = (boxes) => rules.sum(boxes.map((filled) => filled?.points ?? 0));

/** @param {Sheet} sheet The total of its upper boxes, without their bonus. */
export const upperOf = ({ boxes, ticks }) => ticks.upper + scoreOf(boxes.slice(0, 6));

/** @param {number} upper The total of the upper boxes. */
export const upperBonus = (upper) => (upper >= rules.GOAL ? rules.UPPER_BONUS : 0);

/** @param {Sheet} sheet What its lower ticks come to, with 100 for each tick that earned it. */
export function lowerTicks(sheet) {
  const { lower, fifty, jokers } = sheet.ticks;
  const bonus = jokers[0] * rules.JOKER_BONUS;
  return lower - (fifty ? bonus : 0) + (holdsFifty(sheet) ? bonus : 0);
}

/** @param {Sheet} sheet What its jokers have earned, leaving out any among its ticks. */
export function jokerBonus(sheet) {
  if (!holdsFifty(sheet)) return 0;
  return rules.JOKER_BONUS * rules.BOXES.filter((_, box) => wasJoker(sheet, box)).length;
}

/** @param {Sheet} sheet A sheet. */
export function totalOf(sheet) {
  const [upper, lower] = [upperOf(sheet), lowerTicks(sheet) + scoreOf(sheet.boxes.slice(6))];
  return upper + upperBonus(upper) + lower + jokerBonus(sheet);
}

/**
 * @param {Sheet} sheet A sheet.
 * @returns {Card}
 */
export function cardOf(sheet) {
  const upper = Math.min(upperOf(sheet), rules.GOAL);
  return { open: sheet.open, upper, fifty: holdsFifty(sheet) };
}

/** @param {Card} card Whether the upper bonus has been, or can still be, earned on it. */
export function bonusInReach({ open, upper }) {
  const faces = rules.FACES.filter((face) => rules.isOpen(open, face - 1));
  return upper + 5 * rules.sum(faces) >= rules.GOAL;
}

/** @param {Filled | undefined} filled A box. The dice that were scored in it, if they are known. */
export function diceOf(filled) {
  const last = filled?.throws?.at(-1);
  return last?.held ? undefined : last?.dice;
}

/**
 * The dice that a score gives away, if only one roll can make it.
 * @param {number} box Its place on the card.
 * @param {number} points The score.
 */
export function onlyRollFor(box, points) {
  const rolls = ROLLS.filter((_, roll) => PLAIN_MOVES[roll][box].points === points);
  return rolls.length === 1 ? rolls[0] : undefined;
}

/**
 * A bit for each box that was surely open when one was filled; or is now, if that one is open.
 * @param {Sheet} sheet A sheet.
 * @param {number} box That one's place on the card.
 */
export function openBefore({ boxes }, box) {
  const time = boxes[box]?.time ?? Infinity;
  return rules.bitsOf((other) => other === box || !boxes[other] || boxes[other].time > time);
}

/**
 * Whether a box holds the score of a joker; undefined if only the reader can say.
 * @param {Sheet} sheet A sheet.
 * @param {number} box Its place on the card.
 */
export function wasJoker(sheet, box) {
  const filled = sheet.boxes[box];
  if (filled?.points === undefined) return false;
  const open = openBefore(sheet, box);
  if (rules.isOpen(open, rules.YAHTZEE)) return false;
  const dice = diceOf(filled) ?? onlyRollFor(box, filled.points);
  if (dice) return rules.isJoker(open, dice);
  // A mend elsewhere may leave a joker where the rules would not have put it. The reader's word stands.
  if (filled.joker)
    return rules.FACES.some(
      (face) => rules.score(Array(5).fill(face), box, true) === filled.points,
    );
  return jokerScores(sheet, box).includes(filled.points) && filled.joker;
}

/**
 * What a joker can score in a box, or can have scored there, given all that is known of the order of play.
 * @param {Sheet} sheet A sheet.
 * @param {number} box Its place on the card.
 */
export function jokerScores(sheet, box) {
  const open = openBefore(sheet, box);
  return rules.FACES.flatMap((face) => rules.legalMoves(open, Array(5).fill(face)))
    .filter((move) => move.joker && move.box === box)
    .map((move) => move.points);
}

/**
 * A sheet with other contents in its boxes.
 * @param {Sheet} sheet The sheet before.
 * @param {(old: Filled | undefined, box: number) => Filled | undefined} change Gives each box's.
 * @returns {Sheet}
 */
export function withBoxes(sheet, change) {
  const boxes = sheet.boxes.map(change);
  return { ...sheet, boxes, open: rules.bitsOf((box) => !boxes[box]) };
}

/**
 * A sheet with other contents in one box.
 * @param {Sheet} sheet The sheet before.
 * @param {number} box Its place on the card.
 * @param {Filled | undefined} filled Nothing, to leave it open.
 */
export const withBox = (sheet, box, filled) =>
  withBoxes(sheet, (old, place) => (place === box ? filled : old));

/** @param {Sheet} sheet It is given as it stood when the game was begun or joined. */
export const asJoined = (sheet) =>
  withBoxes(sheet, (filled) => (filled?.time ? undefined : filled));

/** @param {Sheet} sheet A mend can make its five of a kind a joker, or no longer one. So they are scored again. */
export function withJokersScored(sheet) {
  return withBoxes(sheet, (filled, box) => {
    const dice = diceOf(filled);
    if (!filled || !dice || new Set(dice).size > 1) return filled;
    return {
      ...filled,
      points: rules.score(dice, box, rules.isJoker(openBefore(sheet, box), dice)),
    };
  });
}

/**
 * Every score that dice can make in a box, in order.
 * @param {number} box Its place on the card.
 */
export function scoresIn(box) {
  return [...new Set(PLAIN_MOVES.map((moves) => moves[box].points))].sort((a, b) => a - b);
}
