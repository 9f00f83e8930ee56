// Judging a class's tally against the exact answer.

import { isWhole } from "../../../../site/web/model/numbers.js";
import { surprise } from "../../../../site/web/model/statistics.js";
import { findRace } from "./races.js";

/** @import { Settings } from "../../../../site/web/model/state.js" */
/** @import { Race } from "./races.js" */

/** The most that either player can have won. */
export const MOST_WINS = 50_000;

/**
 * What is wrong with a tally; empty if nothing is. Wins may be left blank.
 * @param {Settings} settings The sequences `first` and `second`, `firstWins` and `secondWins`.
 * @param {{ races: Race[] }} data The stored races.
 */
export function fault({ first, second, firstWins, secondWins }, { races }) {
  if (!findRace(races, second, first)) return "Choose two different sequences.";
  const whole = [firstWins, secondWins].every((wins) => !wins || isWhole(wins, 0, MOST_WINS));
  return whole ? "" : "Wins are whole numbers, up to 50,000.";
}

/**
 * The second player's tally and how surprising it is; undefined until it is complete and valid.
 * @param {Settings} settings As for `fault`.
 * @param {{ races: Race[] }} data The stored races.
 */
export function judge(settings, data) {
  const race = findRace(data.races, settings.second, settings.first);
  if (!race || fault(settings, data)) return undefined;
  const wins = Number(settings.secondWins);
  const games = wins + Number(settings.firstWins);
  if (!games || !settings.firstWins || !settings.secondWins) return undefined;
  return { race, wins, games, surprise: surprise(wins, games, race.win) };
}
