// The settings of a room, which the game and the experiment share.

import { menu, numberBox } from "#kit";
import { percent } from "#model/numbers.js";

/** @import { Room, Rooms } from "./model/rooms.js" */

export const defaults = { players: "45", bias: "0.5" };

/**
 * The setting of the menu, as the menu spells it.
 * @param {Room} room The room that a link asks for.
 */
export function respell({ bias }) {
  return { bias: `${bias}` };
}

/**
 * A control for each setting, with the setting's name and its label.
 * @param {Rooms} data The stored rooms.
 */
export function controls(data) {
  const biases = data.rooms.map((crowd) => `${crowd.bias}`);
  const biasMenu = menu(biases, (bias) => percent(Number(bias), 0));
  return [
    { name: "players", label: "Players", control: numberBox() },
    { name: "bias", label: "Others call heads", control: biasMenu },
  ];
}
