// A round as every page draws it: the others gather under the blackboard of their side, and the
// reader stands between them.

import { fill, pause, svg } from "#kit";
import { at, Character, Coin, label, move, scene, WIDTH } from "#kit/stage.js";
import { join, othersChoose, othersOn, toss } from "../model/round.js";
import { backdrop, blackboard } from "./backdrop.js";

/** @import { Figure } from "#kit" */
/** @import { Pose, Side } from "../model/round.js" */

const SCENE = "The room, with those on heads to your left and those on tails to your right.";
/** The floor that each side has. */
const FLOOR = { left: 5.5, width: 125, top: 66, bottom: 236 };

export class Room {
  #figure;
  #coin = new Coin(19);
  #counts = { H: label(58, 47, "big end"), T: label(263, 47, "big end") };
  #floor = svg("g");
  /** @type {Character[]} */
  #crowd = [];
  /** How many stand in a row, and how big each is. */
  #size = { across: 1, scale: 1 };
  you = new Character("last", WIDTH / 2, 170, 0.8);
  /** @type {Pose[]} Everyone's, the reader's first. */
  poses = [];

  /** @param {Figure} figure The figure. */
  constructor(figure) {
    this.#figure = figure;
    this.you.element.append(label(0, 15, "last halo", "You"));
    this.you.element.classList.add("glides");
    const boards = [blackboard(12), blackboard(216), this.#counts.H, this.#counts.T];
    const names = [label(62, 44, "start", "on heads"), label(267, 44, "start", "on tails")];
    const parts = [...boards, ...names, at(WIDTH / 2, 42, this.#coin), this.#floor, this.you];
    this.view = scene("pub", 246, SCENE, backdrop(), ...parts);
  }

  /** @param {number} players How many come for a new night, the reader included. */
  open(players) {
    const across = Math.ceil(Math.sqrt(0.55 * players));
    const scale = Math.min(0.75, 2.1 / across);
    this.#size = { across, scale };
    this.poses = Array(players).fill("waiting");
    this.#crowd = this.poses.slice(1).map(() => new Character("extra", 0, 0, scale));
    fill(this.#floor, ...this.#crowd);
    for (const count of Object.values(this.#counts)) fill(count);
  }

  /**
   * Let the others choose their sides, and count them. Whoever is out has left.
   * @param {number} bias The chance that each calls heads.
   * @param {Pose[]} [set] Everyone's pose, if it is not left to chance.
   */
  gather(bias, set) {
    this.poses = set ?? othersChoose(this.poses, bias, this.#figure.journal.stream());
    this.#coin.show("?");
    this.you.act("think");
    move(this.you.element, WIDTH / 2, 170);
    const { across, scale } = this.#size;
    const [placed, front] = [{ H: 0, T: 0 }, FLOOR.top + 71.5 * scale];
    for (const [index, person] of this.#crowd.entries()) {
      const pose = this.poses[index + 1];
      person.element.classList.toggle("absent", pose === "out");
      if (pose !== "H" && pose !== "T") continue;
      const [row, column] = [Math.floor(placed[pose] / across), placed[pose]++ % across];
      const rows = Math.ceil(othersOn(this.poses, pose) / across);
      const gap = Math.min(78.5 * scale, (FLOOR.bottom - front) / (rows - 1));
      const x = FLOOR.left + (FLOOR.width * (column + 0.5)) / across;
      move(person.element, pose === "H" ? x : WIDTH - x, front + gap * row);
      person.act(pose);
    }
    fill(this.#counts.H, placed.H);
    fill(this.#counts.T, placed.T);
    return { heads: placed.H, tails: placed.T };
  }

  /** @param {Side} side The reader's call. */
  join(side) {
    this.poses = join(this.poses, side);
    this.you.act(side);
    move(this.you.element, WIDTH / 2 + (side === "H" ? -22 : 22), 150);
  }

  /** Toss the coin, and sit down those who were wrong. */
  async toss() {
    const { coin, room, outcome } = toss(this.poses, this.#figure.random);
    await this.#coin.toss(coin, 650, this.#figure.signal);
    await pause(150, this.#figure.signal);
    this.poses = room;
    for (const [place, person] of [this.you, ...this.#crowd].entries()) {
      if (room[place] === "out") person.act("out", "sad");
    }
    if (outcome === "won") this.you.react(1);
    return { side: coin === "H" ? "heads" : "tails", outcome };
  }
}
