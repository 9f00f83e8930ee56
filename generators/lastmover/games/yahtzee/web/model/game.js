// A game for one to six, and what can happen in a turn. A game never changes: each step gives another.
// A step that the rules forbid throws a `Refusal` that says why.

import { Refusal } from "#model/typed.js";
import { positionAmong } from "./judge.js";
import * as rules from "./rules.js";
import * as sheets from "./sheet.js";
import { faces, jokerRule, NAMES, openingOwner } from "./wording.js";

/** @import { Position } from "./judge.js" */
/** @import { Filled, Sheet, Throw } from "./sheet.js" */

/** @typedef {{ player: number, box: number }} Cell */

/**
 * @typedef {object} Game
 * @property {string[]} names By player.
 * @property {Sheet[]} sheets By player.
 * @property {number[]} order The players, in the order of play.
 * @property {number} time How many scores have been written.
 * @property {number[]} dice Five faces, with 0 for a die that is still to be thrown.
 * @property {boolean[]} held By die.
 * @property {number} rethrows How many are left in this turn, once these dice are down.
 * @property {Throw[]} throws The earlier ones of this turn.
 * @property {number} [thrower] Whose turn it is, once it has begun.
 * @property {boolean} advised The best play has been shown in this turn.
 * @property {number} [target] A lone player's score to beat.
 * @property {Cell & { gain: number }} [last] The latest score, and what it added with any bonus.
 * @property {(Cell & { time: number })[]} [rubbed] What has been rubbed out since then.
 * @property {number} [seed] Of the dice, if the page throws them.
 * @property {number[]} [rival] The final scores, by player, when these dice were played before.
 */

export const MOST_PLAYERS = 6;
/** @type {Pick<Game, "dice" | "held" | "rethrows" | "throws" | "thrower" | "advised">} */
export const NEW_TURN = {
  dice: [0, 0, 0, 0, 0],
  held: Array(5).fill(false),
  rethrows: 2,
  throws: [],
  thrower: undefined,
  advised: false,
};

/** @param {Game} game A game. */
export const isOver = (game) => game.sheets.every((sheet) => !sheet.open);

/** @param {Game} game Whether all five of its dice are down. */
export const allDown = (game) => !game.dice.includes(0);

/** @param {Pick<Game, "dice" | "held">} game The faces of its held dice, in order. */
export const keptIn = ({ dice, held }) => dice.filter((face, place) => face && held[place]).sort();

/** @type {(game: Game, players: number[]) => number[]} Whoever has had fewer turns comes first. */
const byTurnsLeft = ({ sheets: all }, players) =>
  [...players].sort((a, b) => rules.openCount(all[b].open) - rules.openCount(all[a].open));

/** @param {Game} game The player whose turn it is. One who has missed a turn takes it now. */
export const moverIn = (game) => game.thrower ?? byTurnsLeft(game, game.order)[0];

/** @param {Game} game The number of the mover's turn, from 1. */
export function turnIn(game) {
  return rules.BOXES.length + 1 - rules.openCount(game.sheets[moverIn(game)].open);
}

/**
 * One player, and then the others as they will throw.
 * @param {Game} game A game.
 * @param {number} player That one.
 */
export function playersFrom(game, player) {
  const seat = game.order.indexOf(player);
  const others = [...game.order.slice(seat + 1), ...game.order.slice(0, seat)];
  return [player, ...byTurnsLeft(game, others)];
}

/**
 * @param {Game} game A game.
 * @returns {Position["aim"]}
 */
export function aimIn(game) {
  if (game.sheets.length > 1) return "win";
  return game.target === undefined ? "points" : "target";
}

/**
 * @param {Game} game A game.
 * @returns {Position}
 */
export function positionIn(game) {
  const players = playersFrom(game, moverIn(game))
    .map((player) => game.sheets[player])
    .map((sheet) => ({ card: sheets.cardOf(sheet), total: sheets.totalOf(sheet) }));
  if (players.length > 1) return positionAmong(players);
  const [{ card, total }] = players;
  return { aim: aimIn(game), card, lead: total - (game.target ?? 0), rivals: [] };
}

/** @param {number[]} totals Final scores. Each one's share of the win: a tie splits it. */
export function sharesOf(totals) {
  const winners = totals.filter((total) => total === Math.max(...totals));
  return totals.map((total) => (total === winners[0] ? 1 / winners.length : 0));
}

/** @param {Game} game Once it is over, by player: their share of the win; or with no aim, the score. */
export function resultsOf(game) {
  const totals = game.sheets.map(sheets.totalOf);
  if (totals.length > 1) return sharesOf(totals);
  return game.target === undefined ? totals : [Number(totals[0] > game.target)];
}

/**
 * Put some dice down, in the first empty places.
 * @param {Game} game The game before.
 * @param {number[]} thrown Their faces.
 * @returns {Game}
 */
export function withDice(game, thrown) {
  checkUnfinished(game);
  const waiting = [...thrown];
  const dice = game.dice.map((face) => face || (waiting.shift() ?? 0));
  if (waiting.length) {
    const rethrown = game.rethrows < 2 ? ": only the rethrown ones are needed" : "";
    const next = game.rethrows ? "To throw again, first press Rethrow." : "Now tap a box.";
    throw new Refusal(`All five dice are in${rethrown}. ${next}`);
  }
  return { ...game, dice, thrower: moverIn(game) };
}

/**
 * Take back a die that was entered wrongly. If it was kept, it now counts as thrown again.
 * @param {Game} game The game before.
 * @param {number} place Which of the five.
 * @returns {Game}
 */
export function withoutDie(game, place) {
  /** @param {boolean[]} held */
  const loosened = (held) => held.map((each, at) => each && at !== place);
  const dice = game.dice.map((face, at) => (at === place ? 0 : face));
  const throws = game.throws.map((each) =>
    each === game.throws.at(-1) ? { ...each, held: loosened(each.held ?? []) } : each,
  );
  return { ...game, dice, held: loosened(game.held), throws };
}

/**
 * Mark the dice to keep.
 * @param {Game} game The game before.
 * @param {boolean[]} held By die.
 * @returns {Game}
 */
export function holding(game, held) {
  checkAllDown(game);
  if (!game.rethrows) throw new Refusal("That was the third throw. Now pick a box.");
  return { ...game, held };
}

/**
 * Pick up the dice that are not held.
 * @param {Game} game The game before.
 * @param {boolean[]} held By die.
 * @returns {Game}
 */
export function rethrowing(game, held) {
  const dice = game.dice.map((face, place) => (held[place] ? face : 0));
  const kept = holding(game, held);
  if (!dice.includes(0)) throw new Refusal("All five dice are kept. Let one go, or pick a box.");
  const throws = [...game.throws, { dice: game.dice, rethrows: game.rethrows, held }];
  return { ...kept, dice, throws, rethrows: game.rethrows - 1 };
}

/**
 * Which of the dice make up a set to keep. Those that are already held are taken first.
 * @param {Game} game With five dice down.
 * @param {number[]} keep The faces.
 */
export function heldFor({ dice, held }, keep) {
  const places = [...dice.keys()].sort((a, b) => Number(held[b]) - Number(held[a]));
  const chosen = dice.map(() => false);
  for (const face of keep) {
    chosen[places.find((place) => dice[place] === face && !chosen[place]) ?? 0] = true;
  }
  return chosen;
}

/**
 * Score the dice in one of the mover's boxes.
 * @param {Game} game The game before.
 * @param {number} box Its place on the card.
 */
export function scoring(game, box) {
  checkAllDown(game);
  const throws = [...game.throws, { dice: game.dice, rethrows: game.rethrows }];
  return filling(game, { player: moverIn(game), box }, { throws, advised: game.advised });
}

/**
 * Write a score without its dice. On another card than the mover's, it leaves their turn as it is.
 * @param {Game} game The game before.
 * @param {Cell} cell An open box.
 * @param {number} points The score.
 * @param {boolean} [joker] Whether it was one, if that has been said.
 */
export function writing(game, cell, points, joker) {
  const { throws, advised } = cell.player === moverIn(game) ? game : NEW_TURN;
  return filling(game, cell, { points, joker, throws, advised });
}

/**
 * @param {Game} game
 * @param {Cell} cell
 * @param {Omit<Filled, "time">} turn
 * @returns {Game}
 */
function filling(game, { player, box }, turn) {
  const before = sheetOf(game, player);
  // A box that is rubbed out and written again at once is still the same turn.
  const again = game.rubbed?.find((cell) => cell.player === player && cell.box === box);
  const time = again?.time ?? game.time + 1;
  const rubbed = again && game.rubbed?.filter((cell) => cell !== again);
  if (before.boxes[box]) {
    throw new Refusal(
      `${openingOwner(game.names[player])} box for ${NAMES[box]} is already filled.`,
    );
  }
  const sheet = scoredByTheRules(sheets.withBox(before, box, { ...turn, time }), box);
  const last = { player, box, gain: sheets.totalOf(sheet) - sheets.totalOf(before) };
  const next = { ...withSheet(game, player, sheet), time: game.time + 1, last, rubbed };
  return player === moverIn(game) ? { ...next, ...NEW_TURN } : next;
}

/**
 * A sheet on which one box holds what its dice score. If they are not known, its score is checked.
 * @param {Sheet} sheet The sheet before.
 * @param {number} box A filled box.
 */
export function scoredByTheRules(sheet, box) {
  const filled = /** @type {Filled} */ (sheet.boxes[box]);
  const { points = 0 } = filled;
  if (!sheets.diceOf(filled)) checkScore(box, points);
  const dice = sheets.diceOf(filled) ?? sheets.onlyRollFor(box, points);
  if (!dice) return sheet;
  const open = sheets.openBefore(sheet, box);
  const move = rules.legalMoves(open, dice).find((each) => each.box === box);
  if (move) return sheets.withBox(sheet, box, { ...filled, points: move.points });
  const only = sheets.diceOf(filled)
    ? ""
    : `Only ${faces(dice)} makes ${points} in ${NAMES[box]}. `;
  throw new Refusal(only + jokerRule({ open, fifty: sheets.holdsFifty(sheet) }, dice[0]));
}

/**
 * A game with another sheet for one player. If that is full, they can be in no turn.
 * @param {Game} game The game before.
 * @param {number} player Whose it is.
 * @param {Sheet} sheet The sheet.
 * @returns {Game}
 */
export function withSheet(game, player, sheet) {
  const scored = sheets.withJokersScored(sheet);
  const next = { ...game, sheets: game.sheets.map((old, at) => (at === player ? scored : old)) };
  return player === game.thrower && !sheet.open ? { ...next, ...NEW_TURN } : next;
}

/**
 * @param {Game} game A game.
 * @param {number} player A number that should be one of its players.
 */
export function sheetOf(game, player) {
  if (!game.sheets[player]) throw new Refusal("A card is missing.");
  return game.sheets[player];
}

/**
 * Refuse a score that no dice can make.
 * @param {number} box Its place on the card.
 * @param {number} points The score.
 */
export function checkScore(box, points) {
  if (!sheets.scoresIn(box).includes(points)) {
    throw new Refusal(`No dice can score ${points} in ${NAMES[box]}.`);
  }
}

/** @param {Game} game */
function checkUnfinished(game) {
  if (isOver(game)) throw new Refusal("The game is over.");
}

/** @param {Game} game */
function checkAllDown(game) {
  checkUnfinished(game);
  if (!allDown(game)) throw new Refusal("That needs all five dice.");
}
