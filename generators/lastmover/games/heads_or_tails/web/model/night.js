// Whole nights in the pub, with Orange, who calls at random, and Blue, who joins the minority.

/** @import { Random } from "#model/random.js" */
/** @import { Pose, Side } from "./round.js" */

/**
 * The side with fewer people on it.
 * @param {Pose[]} room Everyone's pose.
 * @param {Side} level The side to take if they are level.
 * @returns {Side}
 */
export function minority(room, level) {
  const lead = standing(room, "H") - standing(room, "T");
  if (lead === 0) return level;
  return lead > 0 ? "T" : "H";
}

/**
 * How many people are still standing.
 * @param {Pose[]} room Everyone's pose.
 * @param {Side} [side] Count only those on this side.
 */
export function standing(room, side) {
  return room.filter((pose) => (side ? pose === side : pose !== "out")).length;
}

/**
 * Play one night by the rules. A round in which everyone is wrong is played again.
 * @param {number} players Everyone in the room.
 * @param {boolean} copied Whether one of them makes the same calls as Blue.
 * @param {Random} random The calls and the coin.
 * @returns {"orange" | "blue" | "someone else"} The winner.
 */
export function winnerOfNight(players, copied, random) {
  let watchers = copied ? 2 : 1;
  let callers = players - watchers;
  let orangeIsIn = true;
  while (callers + watchers > 1 && callers > 0) {
    const orangeOnHeads = orangeIsIn && random() < 0.5;
    let heads = Number(orangeOnHeads);
    for (let other = Number(orangeIsIn); other < callers; other++) heads += Number(random() < 0.5);
    const watchersOnHeads = 2 * heads < callers;
    const landsHeads = random() < 0.5;
    const right = landsHeads ? heads : callers - heads;
    const watchersRight = watchersOnHeads === landsHeads ? watchers : 0;
    if (right + watchersRight === 0) continue;
    [callers, watchers] = [right, watchersRight];
    if (orangeOnHeads !== landsHeads) orangeIsIn = false;
  }
  if (orangeIsIn) return "orange";
  // Left alone together, Blue and the copycat have nobody to watch, and it is a toss-up.
  return watchers > 0 && random() < 1 / watchers ? "blue" : "someone else";
}

/**
 * Two wallets over many nights, each of which costs a pound.
 * @param {{ players: number, copiers: number, prize: number }} pub Where they play.
 * @param {number} nights How many.
 * @param {Random} random The calls and the coin.
 * @returns {Record<"orange" | "blue", number[]>} The profit so far, from before the first night.
 */
export function wallets({ players, copiers, prize }, nights, random) {
  const [orange, blue] = [[0], [0]];
  for (let night = 0; night < nights; night++) {
    const winner = winnerOfNight(players, copiers > 0, random);
    orange.push(orange[night] - 1 + (winner === "orange" ? prize : 0));
    blue.push(blue[night] - 1 + (winner === "blue" ? prize : 0));
  }
  return { orange, blue };
}

/**
 * A sum of money, with pence only if it has some.
 * @param {number} sum In pounds. Its sign is dropped.
 */
export function pounds(sum) {
  const minimumFractionDigits = Number.isInteger(sum) ? 0 : 2;
  return `£${Math.abs(sum).toLocaleString("en-GB", { minimumFractionDigits })}`;
}
