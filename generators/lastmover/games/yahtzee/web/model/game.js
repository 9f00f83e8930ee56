// A game for one or two, and what can happen in it. A game never changes: each step gives another.
// A step that the rules forbid throws a `Refusal` that says why.

import { Refusal } from "#model/typed.js";
import { positionAmong } from "./judge.js";
import * as rules from "./rules.js";
import { ROLLS } from "./sets.js";
import { cardOf, scoresIn, totalOf, written } from "./sheet.js";
import { capital, jokerRule, NAMES } from "./wording.js";

/** @import { Position } from "./judge.js" */
/** @import { Move } from "./rules.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Game
 * @property {Sheet[]} sheets By player. The reader is player 0.
 * @property {number} first The player who begins each round.
 * @property {number[]} dice Five faces, with 0 for a die that is still to be thrown.
 * @property {boolean[]} held By die.
 * @property {number} rethrows How many are left in this turn, once these dice are down.
 * @property {number} [target] A lone player's score to beat.
 * @property {{ player: number, move: Move, gain: number, dice: number[] }} [last] The latest score.
 * @property {number} [seed] Of the dice, if the page throws them.
 * @property {number[]} [rival] The final scores, by player, when these dice were played before.
 */

export const NEW_TURN = { dice: [0, 0, 0, 0, 0], held: Array(5).fill(false), rethrows: 2 };

/**
 * A game at the start of a turn.
 * @param {Sheet[]} sheets One or two.
 * @param {number} first The player who begins each round.
 * @returns {Game}
 */
export function begun(sheets, first) {
  const game = { ...seated(sheets, first), ...NEW_TURN };
  if (isOver(game)) throw new Refusal("No box is open. Tap the ones that are still empty.");
  return game;
}

/**
 * Cards and the player who begins each round, if turns can have been taken in that order.
 * @param {Sheet[]} sheets One or two.
 * @param {number} first That player.
 */
export function seated(sheets, first) {
  const counts = sheets.map((sheet) => rules.openCount(sheet.open));
  const behind = counts[1 - first] - counts[first];
  if (sheets.length === 2 && behind !== 0 && behind !== 1) {
    throw new Refusal(
      `You have ${counts[0]} open and they have ${counts[1]}. ` +
        "Players take turns, so those can differ by one at most.",
    );
  }
  return { sheets, first };
}

/** @param {Game} game A game. */
export const isOver = (game) => game.sheets.every((sheet) => !sheet.open);

/** @param {Game} game Whether all five of its dice are down. */
export const allDown = (game) => !game.dice.includes(0);

/** @param {Game} game The faces of its held dice, in order. */
export const keptIn = ({ dice, held }) => dice.filter((face, place) => face && held[place]).sort();

/** @param {Game} game The player whose turn it is. */
export function moverIn({ sheets, first }) {
  const [mine, theirs = 0] = sheets.map((sheet) => rules.openCount(sheet.open));
  if (mine === theirs) return first;
  return mine > theirs ? 0 : 1;
}

/** @param {Game} game The number of the mover's turn, from 1. */
export function turnIn(game) {
  return rules.BOXES.length + 1 - rules.openCount(game.sheets[moverIn(game)].open);
}

/**
 * @param {Game} game A game.
 * @param {number} player Whose view to take.
 * @returns {Position}
 */
export function positionIn(game, player = moverIn(game)) {
  const inOrder = [...game.sheets.slice(player), ...game.sheets.slice(0, player)];
  const players = inOrder.map((sheet) => ({ card: cardOf(sheet), total: totalOf(sheet) }));
  if (players.length > 1) return positionAmong(players);
  const [{ card, total }] = players;
  const aim = game.target === undefined ? "points" : "target";
  return { aim, card, lead: total - (game.target ?? 0), rivals: [] };
}

/** @param {Game} game For the reader, once it is over: 1, 0.5 or 0; or with no aim, the score. */
export function resultOf(game) {
  const { aim, lead } = positionIn(game, 0);
  if (aim === "points") return lead;
  return aim === "win" ? (Math.sign(lead) + 1) / 2 : Number(lead > 0);
}

/**
 * Put some dice down, in the first empty places.
 * @param {Game} game The game before.
 * @param {number[]} faces Their faces.
 * @returns {Game}
 */
export function withDice(game, faces) {
  checkUnfinished(game);
  const waiting = [...faces];
  const dice = game.dice.map((face) => face || (waiting.shift() ?? 0));
  if (waiting.length)
    throw new Refusal(
      game.rethrows === 2
        ? "All five dice are in. Choose what to do with them, or undo."
        : "All five dice are in: only the rethrown ones are needed. Check them, or undo.",
    );
  return { ...game, dice };
}

/**
 * Take back a die that was entered wrongly.
 * @param {Game} game The game before.
 * @param {number} place Which of the five.
 * @returns {Game}
 */
export function withoutDie(game, place) {
  const dice = game.dice.map((face, at) => (at === place ? 0 : face));
  return { ...game, dice, held: game.held.map((each, at) => each && at !== place) };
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
  return { ...kept, dice, rethrows: game.rethrows - 1 };
}

/**
 * Score the dice in one of the mover's boxes.
 * @param {Game} game The game before.
 * @param {number} box Its place on the card.
 */
export function scoring(game, box) {
  checkOpen(game, box);
  checkAllDown(game);
  const { open } = game.sheets[moverIn(game)];
  const move = rules.legalMoves(open, game.dice).find((each) => each.box === box);
  if (!move) throw new Refusal(jokerRule(positionIn(game).card, game.dice[0]));
  return moved(game, move);
}

/**
 * Write a score in one of the mover's boxes, whatever dice are showing. It is no joker, unless no
 * other dice can make it.
 * @param {Game} game The game before.
 * @param {number} box Its place on the card.
 * @param {number} points The score.
 */
export function writing(game, box, points) {
  checkOpen(game, box);
  checkScore(box, points);
  // Some scores give the dice away, and those may be a joker.
  const rolls = ROLLS.filter((dice) => rules.score(dice, box) === points);
  if (rolls.length === 1) return scoring({ ...game, dice: rolls[0] }, box);
  return moved({ ...game, ...NEW_TURN }, { box, points, joker: false });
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
 * Why the mover cannot use a box that they have filled.
 * @param {Game} game The game.
 * @param {number} box Its place on the card.
 */
function taken(game, box) {
  const [whose, who] = moverIn(game) ? ["their", "they"] : ["your", "you"];
  const turn = game.sheets.length === 2 ? `it is ${whose} turn, and ` : "";
  return capital(`${turn}${who} have already filled ${NAMES[box]}.`);
}

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Game}
 */
function moved(game, move) {
  const [player, sheets] = [moverIn(game), [...game.sheets]];
  sheets[player] = written(sheets[player], move);
  const gain = totalOf(sheets[player]) - totalOf(game.sheets[player]);
  return { ...game, ...NEW_TURN, sheets, last: { player, move, gain, dice: game.dice } };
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

/**
 * @param {Game} game
 * @param {number} box
 */
function checkOpen(game, box) {
  if (!rules.isOpen(game.sheets[moverIn(game)].open, box)) throw new Refusal(taken(game, box));
}

/**
 * Refuse a score that no dice can make.
 * @param {number} box Its place on the card.
 * @param {number} points The score.
 */
export function checkScore(box, points) {
  if (!scoresIn(box).includes(points)) {
    throw new Refusal(`No dice can score ${points} in ${NAMES[box]}.`);
  }
}
