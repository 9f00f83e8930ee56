// Looking up stored rooms.

import { isWhole } from "../../../../site/web/model/numbers.js";

/** @import { Settings } from "../../../../site/web/model/state.js" */

/**
 * @typedef {object} Crowd
 * @property {number} bias The chance that each of the others calls heads.
 * @property {number[]} wins The reader's chance against 0, 1, 2, ... of them.
 */

/** @typedef {{ rooms: Crowd[] }} Rooms */

/**
 * The size of the largest room.
 * @param {Rooms} data The stored rooms.
 */
export function mostPlayers({ rooms }) {
  return rooms[0].wins.length;
}

/**
 * What makes a room valid, for someone who has broken it.
 * @param {Rooms} data The stored rooms.
 */
export function rule(data) {
  return `The room must have from 2 to ${mostPlayers(data)} players.`;
}

/**
 * The crowd that some settings ask for; undefined if they are invalid.
 * @param {Settings} settings The number of `players`, the reader included, and the others' `bias`.
 * @param {Rooms} data The stored rooms.
 */
export function findCrowd({ players, bias }, data) {
  if (!isWhole(players, 2, mostPlayers(data))) return undefined;
  return data.rooms.find((crowd) => `${crowd.bias}` === bias);
}
