// The experiment's games. Links replay them, so the order of the draws must never change.

import { findCrowd } from "./rooms.js";

/** @import { Random } from "../../../../site/web/model/random.js" */
/** @import { Settings } from "../../../../site/web/model/state.js" */
/** @import { Rooms } from "./rooms.js" */

/**
 * The exact chance of a win by always joining the minority; undefined for an invalid room.
 * @param {Settings} settings The number of `players`, the reader included, and the others' `bias`.
 * @param {Rooms} data The stored rooms.
 */
export function exact(settings, data) {
  return findCrowd(settings, data)?.wins[Number(settings.players) - 1];
}

/**
 * A function that plays one game, always joining the minority, and says whether it was won.
 * @param {Settings} settings As for `exact`.
 * @param {Random} random The others' calls, and the coin.
 */
export function player(settings, random) {
  const players = Number(settings.players);
  const bias = Number(settings.bias);
  return () => {
    let others = players - 1;
    while (others) {
      let heads = 0;
      // Adding the comparison avoids a branch that the processor cannot predict.
      for (let person = 0; person < others; person++) heads += Number(random() < bias);
      const youCallHeads = 2 * heads < others;
      const landsHeads = random() < 0.5;
      if (youCallHeads !== landsHeads) return false;
      others = landsHeads ? heads : others - heads;
    }
    return true;
  };
}
