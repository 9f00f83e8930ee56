// The village quiz night, where the essay begins and ends.

import { fill } from "#kit";
import { at, Character, Coin, label, scene } from "#kit/stage.js";
import { standing } from "../model/night.js";
import { backdrop, blackboard, lamp } from "./backdrop.js";
import "./village.css";

/** @import { Pose } from "../model/round.js" */

/** The places in the room of the man at the back, and of whoever is at the front. */
export const [HIM, FRONT] = [0, 1];
/** Each row of the crowd: its first member, and where they stand. They leave room for those two. */
const ROWS = [
  { from: 0, x: 16 },
  { from: 11, x: 28 },
  { from: 23, x: 68 },
  { from: 33, x: 80 },
];

/**
 * @param {number} players How many are in the room.
 * @param {"first" | "extra"} front Who is at the front.
 * @param {Node} description What the scene shows, in words.
 * @param {SVGElement[]} extras What is drawn over it.
 */
export function village(players, front, description, ...extras) {
  const [coin, count] = [new Coin(19), label(34, 47, "big")];
  const crowd = Array.from({ length: players - 2 }, (_, place) => {
    const row = ROWS.filter(({ from }) => from <= place).length - 1;
    const x = ROWS[row].x + 26.5 * (place - ROWS[row].from);
    return new Character("extra", x, 99 + 34 * row, 0.47);
  });
  const people = [
    new Character("last", 313, 92, 0.8),
    new Character(front, 30, 200, front === "first" ? 0.75 : 0.47),
    ...crowd,
  ];
  people[HIM].element.classList.add("at-the-back");
  const parts = [
    ...[backdrop(), lamp(244), blackboard(12), count, label(54, 44, "start", "standing")],
    ...[at(170, 42, coin), people[HIM], ...crowd, people[FRONT], ...extras],
  ];
  return {
    view: scene("pub", 218, description, ...parts),
    coin,
    people,

    /** @param {Pose[]} poses Everyone's. */
    show(poses) {
      for (const [place, pose] of poses.entries()) {
        people[place].act(pose === "waiting" ? "rest" : pose, pose === "out" ? "sad" : "calm");
      }
      fill(count, standing(poses));
    },
  };
}
