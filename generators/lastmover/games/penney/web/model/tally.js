// Judging a class's tally against the exact answer.

import { counted, percent, percents } from "#model/numbers.js";
import { surprise } from "#model/statistics.js";
import { readWhole } from "#model/typed.js";
import { readSequence } from "./parsing.js";
import { requireRace } from "./races.js";

/** @import { Settings } from "#model/state.js" */
/** @import { Race } from "./races.js" */

/**
 * @typedef {object} ClassTally
 * @property {Race} race From the second player's side.
 * @property {number} [firstWins] Undefined while it is blank.
 * @property {number} [secondWins] Likewise.
 */

/** The most that either player can have won. */
const MOST_WINS = 50_000;
const SWAPPED = "That is very surprising. Could the two tallies be in each other's boxes?";

/**
 * The tally that some settings give, or a `Refusal`.
 * @param {Settings} settings The sequences `first` and `second`, `firstWins` and `secondWins`.
 * @param {{ races: Race[] }} data The stored races.
 * @returns {ClassTally}
 */
export function read(settings, { races }) {
  const first = readSequence(settings.first, "The first player's sequence");
  const second = readSequence(settings.second, "The second player's sequence");
  return {
    race: requireRace(races, second, first),
    firstWins: readWins(settings.firstWins, "The first player's tally"),
    secondWins: readWins(settings.secondWins, "The second player's tally"),
  };
}

/**
 * How surprising the second player's wins are, also in words; undefined until there are games.
 * @param {ClassTally} tally What `read` gave.
 */
export function judge({ race, firstWins, secondWins: wins }) {
  if (firstWins === undefined || wins === undefined) return undefined;
  const games = firstWins + wins;
  if (!games) return undefined;
  const found = surprise(wins, games, race.win);
  const [observed, exact] = percents([wins / games, race.win]);
  const expected = Math.round(games * race.win);
  const account =
    `The second player won ${observed} of your ${counted(games, "game")}. ` +
    `The exact chance is ${race.win_exact} (${exact}), so expect about ${counted(expected, "win")}. ` +
    `A tally at least this far off happens in ${howOften(found.tail)}.`;
  const looksSwapped = found.tail < 0.001 && surprise(firstWins, games, race.win).tail > 0.05;
  const judgement = looksSwapped ? SWAPPED : verdict(found.tail);
  return { wins, expected, surprise: found, account, verdict: judgement };
}

/**
 * @param {string} text
 * @param {string} name
 */
function readWins(text, name) {
  return text.trim() ? readWhole(text, 0, MOST_WINS, name) : undefined;
}

/** @param {number} tail The chance of a tally at least as far off. */
function howOften(tail) {
  if (tail < 0.001) return "fewer than one class in a thousand";
  return tail === 1 ? "every class, since none can come closer" : `${percent(tail)} of classes`;
}

/** @param {number} tail */
function verdict(tail) {
  if (tail < 0.001) return "That is very surprising: check how the games were played.";
  if (tail < 0.05) return "That is unusual, but it happens.";
  return "That is ordinary luck.";
}
