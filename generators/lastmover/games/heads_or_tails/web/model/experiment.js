// The experiment's games. Links replay them, so the order of the draws must never change.

/** @import { Random } from "#model/random.js" */
/** @import { Room } from "./rooms.js" */

/**
 * The exact chance of a win by always joining the minority.
 * @param {Room} room The room at the start.
 */
export function exact({ players, wins }) {
  return wins[players - 1];
}

/**
 * A function that plays one game, always joining the minority, and says whether it was won.
 * @param {Room} room The room at the start.
 * @param {Random} random The others' calls, and the coin.
 */
export function player({ players, bias }, random) {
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
