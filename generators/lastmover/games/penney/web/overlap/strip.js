// A row of flips, with copies beneath it that slide to the right. A copy that fits lights up.

import { svg, update } from "#kit";
import { at, Coin, move } from "#kit/stage.js";
import "./strip.css";

export class Strip {
  #flips;
  #copies;
  #radius;
  #window = svg("rect", { class: "window" });
  #sliding;

  /**
   * The first flip is drawn on the origin.
   * @param {string} flips The row that stays still.
   * @param {string[]} copies The rows that slide, each as long as that.
   * @param {number} radius Each coin's.
   */
  constructor(flips, copies, radius) {
    this.#flips = flips;
    this.#radius = radius;
    /** From one coin to the next, across or down. */
    this.step = 2 * radius + 5;
    /** @param {string} row */
    const laid = (row) =>
      [...row].map((flip, place) => at(place * this.step, 0, new Coin(radius, flip).element));
    const cross = `M${radius - 7} ${-radius}l7 7m0-7l-7 7`;
    this.#copies = copies.map((copy, row) => {
      const [coins, glow] = [laid(copy), svg("rect", { class: "glow" })];
      for (const coin of coins) coin.append(svg("path", { class: "cross", d: cross }));
      return { copy, coins, glow, element: at(0, (row + 1) * this.step, glow, ...coins) };
    });
    this.#sliding = svg("g", {}, ...this.#copies.map(({ element }) => element));
    const still = svg("g", { class: "still" }, ...laid(flips));
    this.element = svg("g", { class: "strip" }, this.#window, still, this.#sliding);
  }

  /**
   * Put the copies some places along, and mark how they match there.
   * @param {number} slid From 0 to one less than the number of flips.
   */
  place(slid) {
    const shared = this.#flips.slice(slid);
    this.#frame(this.#window, slid, shared.length, 1 + this.#copies.length);
    for (const { copy, coins, glow, element } of this.#copies) {
      this.#frame(glow, 0, shared.length, 1);
      element.setAttribute("class", copy.startsWith(shared) ? "copy fits" : "copy");
      for (const [place, coin] of coins.entries()) {
        const match = copy[place] === shared[place] ? "match" : "clash";
        coin.setAttribute("class", place < shared.length ? match : "beyond");
      }
    }
    this.#sliding.classList.add("snaps");
    move(this.#sliding, slid * this.step, 0);
  }

  /**
   * Follow a drag, and say which place is nearest.
   * @param {number} slid Where the copies were when it began.
   * @param {import("#kit/stage.js").Drag} drag The drag.
   * @param {(nearest: number) => void} arrive Told of that place, and should call `place`.
   */
  follow(slid, { from, to, done }, arrive) {
    const wanted = slid + (to.x - from.x) / this.step;
    const held = Math.max(0, Math.min(this.#flips.length - 1, wanted));
    arrive(Math.round(held));
    this.#sliding.classList.toggle("snaps", done);
    move(this.#sliding, (done ? Math.round(held) : held) * this.step, 0);
  }

  /**
   * @param {SVGElement} rect
   * @param {number} first The column where it begins.
   * @param {number} columns
   * @param {number} rows
   */
  #frame(rect, first, columns, rows) {
    const { step } = this;
    const box = { x: (first - 0.5) * step, y: -step / 2, rx: this.#radius };
    update(rect, { ...box, width: columns * step, height: rows * step });
  }
}
