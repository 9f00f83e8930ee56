// One round in the pub. A room is everyone's pose, and the reader is the first of them.

import { percents } from "#model/numbers.js";
import { randomBelow } from "#model/random.js";

/** @import { Random } from "#model/random.js" */

/** @typedef {"H" | "T"} Side */
/** @typedef {Side | "waiting" | "out"} Pose */

/**
 * The room once the others who are still in have chosen, while the reader waits.
 * @param {Pose[]} room The room before the round.
 * @param {number} bias The chance that each calls heads.
 * @param {Random} random Their whims.
 * @returns {Pose[]}
 */
export function othersChoose(room, bias, random) {
  return ["waiting", ...allChoose(room.slice(1), bias, random)];
}

/**
 * The room once everyone who is still in has called, with nobody waiting to look.
 * @param {Pose[]} room The room before the round.
 * @param {number} bias The chance that each calls heads.
 * @param {Random} random Their whims.
 * @returns {Pose[]}
 */
export function allChoose(room, bias, random) {
  return room.map((pose) => (pose === "out" ? pose : random() < bias ? "H" : "T"));
}

/**
 * The room once the reader has chosen too.
 * @param {Pose[]} room The room, with the reader waiting.
 * @param {Side} side The reader's call.
 * @returns {Pose[]}
 */
export function join(room, side) {
  return [side, ...room.slice(1)];
}

/**
 * How many of the others are on one side.
 * @param {Pose[]} room The room.
 * @param {Side} side The side to count.
 */
export function othersOn(room, side) {
  return room.slice(1).filter((pose) => pose === side).length;
}

/**
 * The reader's chance of winning the game after a call, and after the other call.
 * @param {Pose[]} room The room, once the others have chosen.
 * @param {Side} side The reader's call.
 * @param {number[]} wins The reader's chance against 0, 1, 2, ... others.
 */
export function worthOf(room, side, wins) {
  const company = othersOn(room, side);
  const opposite = othersOn(room, side === "H" ? "T" : "H");
  // If everyone is on one side, the round changes nothing.
  return {
    chosen: opposite ? wins[company] / 2 : wins[company],
    other: company ? wins[opposite] / 2 : wins[opposite],
  };
}

/**
 * What a call was worth, beside the other, in words.
 * @param {{ chosen: number, other: number }} worth What `worthOf` gave.
 */
export function reviewOf({ chosen, other }) {
  const [yours, theirs] = percents([chosen, other]);
  if (chosen === other) return `On either side, your chance of the prize was ${yours}.`;
  return `You chose the ${chosen > other ? "better" : "worse"} side: your chance of the prize was ${yours}, against ${theirs}.`;
}

/**
 * Toss the coin. Those who called it wrong sit down, unless that is everyone.
 * @param {Pose[]} room The room, once everyone has chosen.
 * @param {Random} random The coin.
 * @returns {{ coin: Side, room: Pose[], outcome: "replay" | "won" | "lost" | "still in" }}
 */
export function toss(room, random) {
  const coin = randomBelow(2, random) ? "H" : "T";
  if (!room.includes(coin)) return { coin, room, outcome: "replay" };
  const after = room.map((pose) => (pose === coin ? pose : "out"));
  if (room[0] !== coin) return { coin, room: after, outcome: "lost" };
  return { coin, room: after, outcome: othersOn(after, coin) ? "still in" : "won" };
}
