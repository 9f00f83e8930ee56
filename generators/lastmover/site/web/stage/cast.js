// The characters, copied from the drawings that `templates/cast.html` puts in a page with a stage.

import { svg } from "../dom.js";
import { move } from "./scene.js";

/** @typedef {"first" | "last" | "extra"} Role Orange, Blue, or one of a crowd. */
/** @typedef {"rest" | "H" | "T" | "think" | "cheer" | "out"} Pose */
/** @typedef {"calm" | "glad" | "sad"} Mood */

export class Character {
  #drawing;

  /**
   * @param {Role} role Who it is.
   * @param {number} x Where their feet are, across.
   * @param {number} y And down.
   * @param {number} scale At 1 they are about 75 units tall.
   */
  constructor(role, x, y, scale = 1) {
    const cast = /** @type {HTMLTemplateElement} */ (document.getElementById("cast"));
    const original = /** @type {SVGElement} */ (cast.content.querySelector(`.${role}`));
    this.#drawing = document.importNode(original, true);
    this.element = svg("g", {}, svg("g", { transform: `scale(${scale})` }, this.#drawing));
    move(this.element, x, y);
  }

  /**
   * @param {Pose} pose What their arms and legs do.
   * @param {Mood} mood What their face does.
   */
  act(pose, mood = "calm") {
    Object.assign(this.#drawing.dataset, { pose, mood });
  }

  /** @param {number} margin Above zero they have won, below it they have lost. */
  react(margin) {
    if (margin > 0) this.act("cheer", "glad");
    else this.act("rest", margin < 0 ? "sad" : "calm");
  }
}

/**
 * Orange and Blue, who take opposite views of a result.
 * @param {[number, number]} first Where Orange's feet are.
 * @param {[number, number]} last And Blue's.
 * @param {number} [scale] As for a `Character`.
 */
export function rivals(first, last, scale) {
  const orange = new Character("first", ...first, scale);
  const blue = new Character("last", ...last, scale);
  return {
    element: svg("g", {}, orange, blue),
    orange,
    blue,
    /** @param {number} margin Above zero Blue has won, and below it Orange has. */
    react(margin) {
      orange.react(-margin);
      blue.react(margin);
    },
  };
}
