// Looking up stored rooms.

import { percent } from "#model/numbers.js";
import { readProbability, readWhole, Refusal } from "#model/typed.js";

/** @import { Settings } from "#model/state.js" */

/**
 * @typedef {object} Crowd
 * @property {number} bias The chance that each of the others calls heads.
 * @property {number[]} wins The reader's chance against 0, 1, 2, ... of them.
 */

/** @typedef {{ rooms: Crowd[] }} Rooms */

/** @typedef {Crowd & { players: number }} Room Its players include the reader. */

/**
 * The stored room that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The number of `players`, the reader included, and the others' `bias`.
 * @param {Rooms} data The stored rooms.
 * @returns {Room}
 */
export function readRoom(settings, { rooms }) {
  const players = readWhole(settings.players, 2, rooms[0].wins.length, "The number of players");
  const name = "The chance that others call heads";
  const bias = readProbability(settings.bias, name);
  const crowd = rooms.find((each) => readProbability(`${each.bias}`).equals(bias));
  if (!crowd) {
    const stored = rooms.map((each) => percent(each.bias, 0));
    throw new Refusal(`${name} must be one of ${stored.join(", ")}.`);
  }
  return { players, ...crowd };
}
