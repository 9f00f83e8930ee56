// The tray of five dice that both pages use.

import { button, flourish, html } from "#kit";
import { outline } from "#kit/pips.js";
import { FACES } from "../model/rules.js";
import { pips } from "./dice.js";

export class Tray {
  #dice;

  /** @param {(place: number) => void} press Called when one of the dice is pressed. */
  constructor(press) {
    const cube = () => html("span", { class: "cube" }, ...FACES.map(pips));
    this.#dice = [0, 1, 2, 3, 4].map((place) =>
      button(cube(), () => press(place), { quick: true }),
    );
    const group = { class: "tray", role: "group", "aria-label": "Dice" };
    this.element = html("div", group, ...this.#dice);
  }

  /**
   * @param {number[]} dice Five faces, with 0 for an empty place.
   * @param {boolean[]} held By die.
   * @param {boolean} live Whether they can be pressed.
   */
  draw(dice, held, live) {
    for (const [place, die] of this.#dice.entries()) {
      const face = dice[place];
      if (die.dataset.face !== `${face}`) turnTo(die, face);
      die.disabled = !live || !face;
      die.setAttribute("aria-label", `Die ${place + 1}: ${face || "not thrown"}`);
      die.setAttribute("aria-pressed", `${held[place]}`);
    }
  }

  /** @param {boolean[]} held By die. The others tumble in, and come to rest as they are drawn. */
  tumble(held) {
    const depth = this.#dice[0].offsetWidth / 2;
    for (const [place, die] of this.#dice.entries()) {
      if (held[place]) continue;
      const [way, duration] = [place % 2 ? 1 : -1, 480 + 45 * ((3 * place) % 5)];
      /** @type {(part: number, rise: number) => Keyframe} With this part of the roll to go. */
      const at = (part, rise) => ({
        transform:
          `translate3d(${way * 14 * part}px, ${-rise}px, ${-depth}px) ` +
          `rotateX(${450 * part}deg) rotateY(${way * 270 * part}deg) rotateZ(${way * 40 * part}deg)`,
      });
      const bounces = [at(1, 26), at(0.55, 0), at(0.28, 10), at(0.08, 0), at(0, 0)];
      flourish(die.children[0], bounces, { duration, easing: "ease-out" });
    }
  }

  /** The dice jump for joy, one after another. */
  cheer() {
    for (const [place, die] of this.#dice.entries()) {
      const timing = { delay: 650 + 80 * place, duration: 480, iterations: 3, easing: "ease-out" };
      const hop = { translate: ["0 0", "0 -20px", "0 0"], rotate: ["0deg", "8deg", "0deg"] };
      flourish(die, hop, timing);
    }
  }
}

/**
 * @param {HTMLElement} die
 * @param {number} face The one to put in front, or 0 for none. Opposite sides add up to seven.
 */
function turnTo(die, face) {
  die.dataset.face = `${face}`;
  if (!face) return;
  const [top, right] = FACES.filter((other) => other < 4 && other !== face && other !== 7 - face);
  const sides = [face, 7 - face, top, 7 - top, right, 7 - right];
  die
    .querySelectorAll("path")
    .forEach((path, side) => path.setAttribute("d", outline(sides[side])));
}
