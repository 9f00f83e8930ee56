// Changing what a card already holds, and the questions on extra Yahtzees that a score can leave.
// A turn that is mended keeps its place in the order of play.

import { Refusal } from "#model/typed.js";
import { checkScore, scoredByTheRules, sheetOf, withSheet } from "./game.js";
import { joinedSheet } from "./joining.js";
import { BOXES } from "./rules.js";
import { diceOf, holdsFifty, totalOf, wasJoker, withBox, withBoxes } from "./sheet.js";
import { NAMES, openingOwner, owner } from "./wording.js";

/** @import { Cell, Game } from "./game.js" */
/** @import { Summary } from "./joining.js" */
/** @import { Filled, Throw } from "./sheet.js" */

/** @typedef {{ at: number, place: number, face: number }} Die A throw of a turn, a die, and its face. */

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
 * Say whether a score was a joker.
 * @param {Game} game The game before.
 * @param {Cell} cell Where it is.
 * @param {boolean} joker The answer.
 * @returns {Game}
 */
export function sayingJoker(game, cell, joker) {
  const next = withCell(game, cell, { ...scoreIn(game, cell), joker });
  const [{ last }, { player, box }] = [game, cell];
  if (last?.player !== player || last.box !== box) return next;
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
  const sheet = sheetOf(game, player);
  if (!sheet.ticks.jokers.includes(count)) throw new Refusal("The ticks cannot hold that many.");
  return withSheet(game, player, { ...sheet, ticks: { ...sheet.ticks, jokers: [count] } });
}

/** @param {Filled | undefined} filled A box. Whether its one throw may be just how the dice ended. */
export const mayHaveThrownMore = (filled) =>
  filled?.throws?.length === 1 && !filled.stopped && !filled.throws[0].held
    ? filled.throws[0].rethrows === 2
    : false;

/**
 * Say that the one throw entered for a turn was its only one.
 * @param {Game} game The game before.
 * @param {Cell} cell Its box.
 * @returns {Game}
 */
export function sayingStopped(game, cell) {
  return { ...withCell(game, cell, { ...playedIn(game, cell), stopped: true }), last: game.last };
}

/**
 * Change a score. Any dice that were scored there were wrong, and are forgotten.
 * @param {Game} game The game before.
 * @param {Cell} cell Where it is.
 * @param {number} points The right score.
 */
export function correcting(game, cell, points) {
  checkScore(cell.box, points);
  return withCell(game, cell, withPoints(scoreIn(game, cell), points));
}

/**
 * Refuse a correction that the joker rule forbids. `correcting` does not, since version 1 saved some.
 * @param {Game} game The game before.
 * @param {Cell} cell Where the score is.
 * @param {number} points The new one.
 */
export function checkCorrection(game, cell, points) {
  rescored(correcting(game, cell, points), cell);
}

/**
 * Rub out a turn, so that its player has another to take.
 * @param {Game} game The game before.
 * @param {Cell} cell Its box.
 */
export function clearing(game, cell) {
  const rubbed = [{ ...cell, time: playedIn(game, cell).time }, ...(game.rubbed ?? [])];
  return { ...withCell(game, cell, undefined), rubbed };
}

/**
 * Move a turn to another box, on any card. If that is filled, the two change places.
 * @param {Game} game The game before.
 * @param {Cell} from Where it is.
 * @param {Cell} to Where it belongs.
 * @param {number} [points] What it scores there, if that is not what it scored before.
 */
export function moving(game, from, to, points) {
  const turn = playedIn(game, from);
  const other = sheetOf(game, to.player).boxes[to.box] && playedIn(game, to);
  const moved = points === undefined ? turn : withPoints(turn, points);
  const next = rescored(withCell(withCell(game, from, other), to, moved), to);
  return other ? rescored(next, from) : next;
}

/**
 * Change one die, in every throw through which it was kept. Its box is scored again.
 * @param {Game} game The game before.
 * @param {Cell | undefined} cell The turn's box; nothing, for the turn that is being played.
 * @param {Die} die What it should be.
 * @returns {Game}
 */
export function changingDie(game, cell, die) {
  if (cell) {
    const turn = playedIn(game, cell);
    const changed = { ...turn, throws: withDie(turn.throws ?? [], die) };
    return rescored(withCell(game, cell, changed), cell);
  }
  const throws = withDie([...game.throws, { dice: game.dice, rethrows: game.rethrows }], die);
  return { ...game, throws: throws.slice(0, -1), dice: throws[throws.length - 1].dice };
}

/**
 * Give the turn that is being played, with its dice, to another player.
 * @param {Game} game The game before.
 * @param {number} player That player.
 * @returns {Game}
 */
export function handingTo(game, player) {
  if (sheetOf(game, player).open) return { ...game, thrower: player };
  throw new Refusal(`${openingOwner(game.names[player])} card is full.`);
}

/**
 * Change what a card held when the game was joined.
 * @param {Game} game The game before.
 * @param {number} player Whose it is.
 * @param {Summary} summary What it held.
 * @returns {Game}
 */
export function rejoining(game, player, summary) {
  const [{ boxes }, name] = [sheetOf(game, player), game.names[player]];
  const sheet = withBoxes(joinedSheet(summary, openingOwner(name)), (earlier, box) => {
    if (!boxes[box]?.time) return earlier;
    if (earlier) throw new Refusal(`${name} filled ${NAMES[box]} later, so it was empty then.`);
    return boxes[box];
  });
  return { ...withSheet(game, player, sheet), last: undefined, rubbed: undefined };
}

/**
 * @param {Throw[]} throws
 * @param {Die} die
 */
function withDie(throws, { at, place, face }) {
  if (!throws[at]?.dice[place]) throw new Refusal("That die has not been entered.");
  /** @param {number} other */
  const isTheSame = (other) =>
    throws.slice(Math.min(at, other), Math.max(at, other)).every(({ held }) => held?.[place]);
  return throws.map((each, other) => {
    const dice = each.dice.map((old, die) => (die === place && isTheSame(other) ? face : old));
    return { ...each, dice };
  });
}

/** @type {(filled: Filled, points: number) => Filled} */
function withPoints(filled, points) {
  if (diceOf(filled) && points === filled.points) return filled;
  return { ...filled, points, joker: undefined, throws: filled.throws?.filter(({ held }) => held) };
}

/** @type {(game: Game, cell: Cell) => Filled} */
function scoreIn(game, { player, box }) {
  const filled = sheetOf(game, player).boxes[box];
  if (filled?.points !== undefined) return filled;
  throw new Refusal(`No score has been entered in ${owner(game.names[player])} ${NAMES[box]}.`);
}

/** @type {(game: Game, cell: Cell) => Filled} */
function playedIn(game, cell) {
  if (sheetOf(game, cell.player).boxes[cell.box]?.time !== 0) return scoreIn(game, cell);
  throw new Refusal(`That box for ${NAMES[cell.box]} was filled before the game was joined.`);
}

/** @type {(game: Game, cell: Cell, filled: Filled | undefined) => Game} */
function withCell(game, { player, box }, filled) {
  const sheet = withBox(game.sheets[player], box, filled);
  return { ...withSheet(game, player, sheet), last: undefined };
}

/** @type {(game: Game, cell: Cell) => Game} */
const rescored = (game, { player, box }) =>
  withSheet(game, player, scoredByTheRules(game.sheets[player], box));
