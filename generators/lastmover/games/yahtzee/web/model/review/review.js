// What decided a finished game. Each player's score is put down to their dice and their choices.
// It is counted in points, since one who is far behind has no chance left to lose by a bad choice.

import { gainOverPoints } from "../reasons.js";
import { diceOf } from "../sheet.js";
import { kindOf, pointsLost, weightOf } from "./mistakes.js";
import { momentsOf, turnsOf } from "./turns.js";

/** @import { Game } from "../game.js" */
/** @import { Outlook } from "../outlook.js" */
/** @import { Decision, KINDS } from "./mistakes.js" */
/** @import { PastTurn } from "./turns.js" */

/**
 * A choice that was not the best. It is found again by its box, and its throw in that turn.
 * @typedef {{ box: number, at: number, weight: number, kind: keyof typeof KINDS }} Mistake
 */

/**
 * One player's game. The first five add up to their score.
 * @typedef {object} Account
 * @property {number} start Their mean final score before any throw, with the best play for points.
 * @property {number} luck What their throws added to that.
 * @property {number} choices What their choices added, beside the best play: zero or less.
 * @property {number} tactics What the best play itself gave up, for a better chance: zero or less.
 * @property {number} unjudged What was added where dice were not entered.
 * @property {{ turns: number, luck: number, choices: number }} whole Of the turns with every die in.
 * @property {number} partTurns How many had only some.
 * @property {number} advisedTurns In how many the best play was on show.
 * @property {Mistake[]} mistakes Worst first.
 */

/**
 * @typedef {object} Review
 * @property {Account[]} accounts By player.
 * @property {PastTurn[]} turns In the order of play.
 * @property {number[][]} course Everyone's chance, or mean score: before each turn, and at the end.
 * @property {{ game: Game, player: number }[]} plots Just before each choice that rightly gave up points, the boldest first.
 */

/**
 * Review a game. Rating its turns is slow, so this yields as it goes.
 * @param {Game} game A finished game.
 * @param {Outlook} outlook The judge.
 * @returns {Generator<void, Review>}
 */
export function* reviewOf(game, outlook) {
  const turns = turnsOf(game);
  const { sheets } = turns[0]?.before ?? game;
  const accounts = sheets.map((sheet) => newAccount(outlook.meanOf(sheet)));
  const course = [];
  const plots = [];
  for (const turn of turns) {
    yield* outlook.prepare(turn.before);
    course.push(outlook.values(turn.before));
    yield;
    for (const { game: moment, options, chosen } of enter(turn, accounts[turn.player], outlook)) {
      const gain = chosen === options[0] ? gainOverPoints(options) : 0;
      if (gain) plots.push({ game: moment, player: turn.player, gain });
    }
  }
  course.push(outlook.values(game));
  for (const { mistakes } of accounts) mistakes.sort((a, b) => b.weight - a.weight);
  plots.sort((a, b) => b.gain - a.gain);
  return { accounts, turns, course, plots };
}

/** @type {(start: number) => Account} */
const newAccount = (start) => ({
  start,
  luck: 0,
  choices: 0,
  tactics: 0,
  unjudged: 0,
  whole: { turns: 0, luck: 0, choices: 0 },
  partTurns: 0,
  advisedTurns: 0,
  mistakes: [],
});

/**
 * Enter a turn in its player's account, and give the choices that could be judged.
 * @param {PastTurn} turn
 * @param {Account} account
 * @param {Outlook} outlook
 */
function enter(turn, account, outlook) {
  const { player, box, filled, before, after } = turn;
  const moments = momentsOf(turn, outlook);
  const [start, end] = [before, after].map(({ sheets }) => outlook.meanOf(sheets[player]));
  /** @type {Decision[]} */
  const decisions = [];
  // An option's points are a lead, not a score, so only the changes in them are used.
  let value = outlook.rating(before).forPoints.value;
  let [luck, choices, tactics] = [0, 0, 0];
  for (const [at, { game, options, chosen, follows }] of moments.entries()) {
    const top = Math.max(...options.map(({ points }) => points));
    if (follows) luck += top - value;
    if (!chosen) break;
    const decision = { game, options, chosen };
    const [lost, weight] = [pointsLost(decision), weightOf(decision)];
    choices -= lost;
    tactics -= top - chosen.points - lost;
    value = chosen.points;
    if (weight) account.mistakes.push({ box, at, weight, kind: kindOf(decision, outlook) });
    decisions.push(decision);
  }

  const whole = diceOf(filled) && moments.every(({ follows, chosen }) => follows && chosen);
  // The stored means are rounded, and in a whole turn the luck takes that up.
  const rest = end - start - luck - choices - tactics;
  if (whole) luck += rest;
  else account.unjudged += rest;
  account.luck += luck;
  account.choices += choices;
  account.tactics += tactics;
  if (whole) {
    const sums = account.whole;
    account.whole = {
      turns: sums.turns + 1,
      luck: sums.luck + luck,
      choices: sums.choices + choices,
    };
  } else if (moments.length) account.partTurns++;
  if (filled.advised) account.advisedTurns++;
  return decisions;
}
