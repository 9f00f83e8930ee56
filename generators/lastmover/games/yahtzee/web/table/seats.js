// The colour of each seat.

/** @import { Game } from "../model/game.js" */

/**
 * The class that gives a player their colour. Only the first and the last have one of their own.
 * @param {Game} game The game.
 * @param {number} player One of its players.
 */
export function seatClass({ order }, player) {
  if (order.length > 1 && player === order[0]) return "starts";
  return order.length > 1 && player === order.at(-1) ? "follows" : "between";
}
