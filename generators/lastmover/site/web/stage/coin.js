// A coin that can be tossed.

import { svg } from "../dom.js";
import { animate, flourish } from "../motion.js";
import { at } from "./scene.js";

/** @type {Record<string, string>} */
const LOOKS = { H: "heads", T: "tails", "?": "unknown", "": "absent" };

export class Coin {
  /** @type {string | undefined} */
  #side;
  #letter;
  #radius;

  /**
   * @param {number} radius In the scene's units. It is drawn about the origin.
   * @param {string} side "H", "T", or "?" for a coin that has not landed.
   */
  constructor(radius, side = "?") {
    this.#radius = radius;
    this.#letter = svg("text", { y: 0.39 * radius });
    this.#letter.style.fontSize = `${1.1 * radius}px`;
    const rim = svg("circle", { class: "rim", r: 0.8 * radius });
    this.element = svg("g", {}, svg("circle", { r: radius }), rim, this.#letter);
    this.show(side);
  }

  /** @param {string} side As for a new coin, or nothing to take it away. */
  show(side) {
    if (side === this.#side) return;
    this.#side = side;
    this.element.setAttribute("class", `coin ${LOOKS[side]}`);
    this.#letter.textContent = side;
  }

  /**
   * Go up, turn over and over, and land.
   * @param {string} side "H" or "T".
   * @param {number} milliseconds How long it is in the air.
   * @param {AbortSignal} signal The task's signal.
   */
  async toss(side, milliseconds, signal) {
    const turns = [1, 0.05, 1, 0.05, 1, 0.05, 1].map((face, step) => {
      const rise = 0.7 * this.#radius * Math.sin((Math.PI * step) / 6);
      return { transform: `translateY(${-rise}px) scaleY(${face})` };
    });
    flourish(this.element, turns, { duration: milliseconds }, signal);
    // It changes sides each time that it is edge on.
    const other = side === "H" ? "T" : "H";
    const faces = [this.#side ?? "?", side, side, other, other, side, side];
    await animate(milliseconds, (part) => this.show(faces[Math.floor(6 * part)]), signal);
  }
}

/**
 * A row of coins, centred on the origin.
 * @param {string} flips Such as "HHT".
 * @param {number} radius Each coin's.
 */
export function coinRow(flips, radius) {
  const coins = [...flips].map((flip, place) => {
    const x = 2.15 * radius * (place - (flips.length - 1) / 2);
    return at(x, 0, new Coin(radius, flip));
  });
  return svg("g", { class: "pattern" }, ...coins);
}
