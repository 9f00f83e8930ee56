// Who played best and who was lucky, as far as that can be known.

import { bold, joined } from "#kit";
import { ENOUGH_TURNS, ratesOf } from "../model/review/history.js";
import { totalOf } from "../model/sheet.js";
import { called, listed, openingOwner } from "../model/wording.js";
import { inWholePoints } from "./player.js";

/** @import { Game } from "../model/game.js" */
/** @import { Account, Review } from "../model/review/review.js" */

/** Points of luck that are worth a mention. */
const LUCKY = 10;

/**
 * @param {Game} game A finished game.
 * @param {Review} review Its review.
 * @param {number[]} people The players who are not the computer.
 */
export function honours(game, review, people) {
  if (people.length === 1) return [alone(review.accounts[people[0]])];
  return [bestPlayer(game, review), " ", luckiest(game, review)];
}

/** @param {Account} account Whether every die of every turn was entered. */
const isComplete = ({ unjudged, whole }) => !unjudged && whole.turns > 0;

/** @param {Account} account */
function alone(account) {
  if (!isComplete(account)) return "";
  const { luck, choices, mistakes } = account;
  const dice = `the dice, which were ${luck > 0 ? "kind" : "unkind"}`;
  if (!mistakes.length) return `It was all down to ${dice}.`;
  return `The choices counted for ${-choices > Math.abs(luck) ? "more" : "less"} than ${dice}.`;
}

/**
 * The names of those with the most of something.
 * @param {Game} game
 * @param {number[]} figures By player.
 */
function leaders({ order, names }, figures) {
  const first = order.filter((player) => figures[player] === Math.max(...figures));
  return bold(listed(first.map((player) => called(names[player]))));
}

/** @type {(game: Game, review: Review) => DocumentFragment | string} */
function bestPlayer(game, { accounts }) {
  const complete = accounts.every(isComplete);
  const choices = accounts.map((account) => (complete ? account : ratesOf([account]))?.choices);
  const left = game.names.filter((_, player) => choices[player] === undefined);
  if (choices.length - left.length < 2) {
    return `To say who played best, we need every die of ${ENOUGH_TURNS} or more turns from two players.`;
  }
  return joined(
    complete ? "Played best: " : "Played best, in the turns with every die entered: ",
    leaders(
      game,
      choices.map((points) => Math.round(points ?? -Infinity)),
    ),
    accounts.some(({ advisedTurns }) => advisedTurns) ? ", though advice was on show." : ".",
    left.length > 0 && ` Too few dice were entered for ${listed(left)}.`,
  );
}

/**
 * No choice adds points, so whatever was gained in a turn without dice was at least that much luck.
 * @type {(game: Game, review: Review) => DocumentFragment | string}
 */
function luckiest(game, { accounts }) {
  const least = accounts.map((account, player) => {
    const { luck, unjudged } = inWholePoints(account, totalOf(game.sheets[player])).parts;
    return luck + unjudged;
  });
  const complete = accounts.every(isComplete);
  if (complete) return joined("Luckiest: ", leaders(game, least), ".");
  const most = Math.max(...least);
  if (most < LUCKY) return "";
  const whose = openingOwner(game.names[least.indexOf(most)]);
  return joined(
    bold(`${whose} dice were kind:`),
    ` they gave at least ${most} points more than average dice.`,
  );
}
