// Changing what a card already holds, and the questions on extra Yahtzees that a score can leave.

import { Refusal } from "#model/typed.js";
import { checkScore, isOver, moverIn, NEW_TURN, seated, writing } from "./game.js";
import { withTicks } from "./joining.js";
import { bitsOf, BOXES, YAHTZEE } from "./rules.js";
import { holdsFifty, lowerTicks, totalOf, wasJoker, withBoxes } from "./sheet.js";
import { NAMES, OWNERS } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Filled, Sheet } from "./sheet.js" */

/**
 * A card as the reader sees it.
 * @typedef {object} Copy
 * @property {string[]} boxes Each is "open", "tick" or a score.
 * @property {number} upper What the upper ticks come to.
 * @property {number} lower What the lower ticks come to, with 100 for each tick that earned it.
 */

/**
 * The first question on which a total depends: whether a box was a joker, or with no box, how many
 * of the ticks were. Until it is answered, the fewest are counted.
 * @param {Game} game A game.
 * @returns {{ player: number, box?: number } | undefined}
 */
export function doubtIn(game) {
  for (const [player, sheet] of game.sheets.entries()) {
    const { fifty, jokers } = sheet.ticks;
    if (fifty !== holdsFifty(sheet) && jokers.length > 1) return { player };
    if (!holdsFifty(sheet)) continue;
    const box = BOXES.findIndex((_, place) => wasJoker(sheet, place) === undefined);
    if (box >= 0) return { player, box };
  }
  return undefined;
}

/**
 * Write a score in one of the mover's boxes, without saying whether it was a joker.
 * @param {Game} game The game before.
 * @param {number} box Its place on the card.
 * @param {number} points The score.
 */
export function entering(game, box, points) {
  return amended(writing(game, box, points), moverIn(game), box, { joker: undefined });
}

/**
 * Change a score that was written earlier. It keeps its place in the order of play.
 * @param {Game} game The game before.
 * @param {number} player Whose it is.
 * @param {number} box Its place on the card.
 * @param {number} points The right score.
 * @returns {Game}
 */
export function correcting(game, player, box, points) {
  checkScore(box, points);
  return { ...amended(game, player, box, { points, joker: undefined }), last: undefined };
}

/**
 * Say whether a score was a joker.
 * @param {Game} game The game before.
 * @param {number} player Whose it is.
 * @param {number} box Its place on the card.
 * @param {boolean} joker The answer.
 * @returns {Game}
 */
export function sayingJoker(game, player, box, joker) {
  const next = amended(game, player, box, { joker });
  const { last } = game;
  if (last?.player !== player || last.move.box !== box) return next;
  const gain = last.gain + totalOf(next.sheets[player]) - totalOf(game.sheets[player]);
  return { ...next, last: { ...last, gain } };
}

/**
 * Say how many of a card's ticks were jokers.
 * @param {Game} game The game before.
 * @param {number} player Whose it is.
 * @param {number} count The answer.
 */
export function countingJokers(game, player, count) {
  const sheet = game.sheets[player];
  if (!sheet?.ticks.jokers.includes(count)) throw new Refusal("The ticks cannot hold that many.");
  return withSheet(game, player, { ...sheet, ticks: { ...sheet.ticks, jokers: [count] } });
}

/**
 * @param {Sheet} sheet A sheet.
 * @returns {Copy}
 */
export function copyOf(sheet) {
  const boxes = sheet.boxes.map((filled) => (filled ? `${filled.points ?? "tick"}` : "open"));
  return { boxes, upper: sheet.ticks.upper, lower: lowerTicks(sheet) };
}

/**
 * Change any of the boxes on every card at once, even after the end.
 * @param {Game} game The game before.
 * @param {Copy[]} copies By player: what the card is to hold.
 * @param {number} first The player who begins each round.
 * @returns {Game}
 */
export function editing(game, copies, first) {
  if (copies.length !== game.sheets.length) throw new Refusal("A card is missing.");
  const sheets = game.sheets.map((sheet, player) => edited(sheet, copies[player], OWNERS[player]));
  const next = { ...game, ...seated(sheets, first), last: undefined };
  return isOver(next) ? { ...next, ...NEW_TURN } : next;
}

/**
 * A box that changes may have been filled at any time, so its place in the order is forgotten.
 * @param {Sheet} sheet
 * @param {Copy} copy
 * @param {string} whose
 */
function edited(sheet, copy, whose) {
  const before = copyOf(sheet);
  const changed = bitsOf((box) => before.boxes[box] !== copy.boxes[box]);
  if (!changed && before.upper === copy.upper && before.lower === copy.lower) return sheet;
  const next = withBoxes(sheet, (old, box) => {
    if (changed & (1 << box)) return copied(copy.boxes[box], box);
    const joker = changed & (1 << YAHTZEE) ? undefined : old?.joker;
    return old && { ...old, joker, follows: old.follows & ~changed };
  });
  return withTicks(next, copy, `${whose} ticked`);
}

/**
 * @param {string} held
 * @param {number} box
 * @returns {Filled | undefined}
 */
function copied(held, box) {
  if (held === "open") return undefined;
  if (held === "tick" && box !== YAHTZEE) return { follows: 0 };
  checkScore(box, Number(held));
  return { points: Number(held), follows: 0 };
}

/**
 * @param {Game} game
 * @param {number} player
 * @param {number} box
 * @param {Partial<Filled>} changes
 */
function amended(game, player, box, changes) {
  const sheet = game.sheets[player];
  const filled = sheet?.boxes[box];
  if (filled?.points === undefined)
    throw new Refusal(`No score has been entered in ${NAMES[box]}.`);
  const next = withBoxes(sheet, (old, place) => (place === box ? { ...filled, ...changes } : old));
  return withSheet(game, player, next);
}

/**
 * @param {Game} game
 * @param {number} player
 * @param {Sheet} sheet
 * @returns {Game}
 */
function withSheet(game, player, sheet) {
  return { ...game, sheets: game.sheets.map((old, at) => (at === player ? sheet : old)) };
}
