// How a game ended, and what its latest turn did, in a line.

import { resultsOf, sharesOf } from "./game.js";
import { totalOf } from "./sheet.js";
import { doneWithBonuses, listed } from "./wording.js";

/** @import { Game } from "./game.js" */

/**
 * @param {string[]} names By player.
 * @param {number[]} totals Their final scores.
 */
export function outcome(names, totals) {
  const shares = sharesOf(totals);
  const winners = names.filter((_, player) => shares[player]);
  const [top, next] = [...totals].sort((a, b) => b - a);
  if (next === undefined) return `${names[0]} scored ${top}.`;
  if (winners.length > 1) return `${listed(winners)} tied, on ${top}.`;
  return `${winners[0]} won, ${top} to ${next}.`;
}

/** @param {Game} game A finished game. */
export function verdict(game) {
  const line = outcome(game.names, game.sheets.map(totalOf));
  if (game.sheets.length > 1 || game.target === undefined) return line;
  const beats = resultsOf(game)[0] ? "beats" : "does not beat";
  return `${line.slice(0, -1)}, which ${beats} ${game.target}.`;
}

/** @param {Game} game Its latest score, as the move that it was and all that it gained. */
export function lastMove({ last, sheets }) {
  if (!last) return undefined;
  const { points = 0 } = sheets[last.player].boxes[last.box] ?? {};
  return { move: { box: last.box, points, joker: false }, gain: last.gain };
}

/** @param {Game} game Its latest score, as a deed: "scored 12 in fours". Empty if it has none. */
export function lastDeed(game) {
  const scored = lastMove(game);
  return scored ? doneWithBonuses(scored) : "";
}
