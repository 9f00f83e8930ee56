// What is known of each card alone, from the tables yahtzee_states and yahtzee_quantiles.

import { ALL_OPEN, numberOf } from "./rules.js";

/** @import { Columns } from "#model/packed.js" */
/** @import { Card } from "./rules.js" */

/** @typedef {{ chance: number, weight: number }} Level */

export class Strategy {
  #columns;
  #levels;
  /** By card number: its first row. */
  #firsts = new Int32Array(2 * (ALL_OPEN + 1));

  /**
   * @param {Columns} columns The rows of `STRATEGY` in game.py.
   * @param {Level[]} levels From the highest chance to the lowest.
   */
  constructor(columns, levels) {
    this.#columns = columns;
    this.#levels = levels;
    for (let row = columns.card.length - 1; row >= 0; row--) this.#firsts[columns.card[row]] = row;
  }

  /** @param {Card} card Its row is given, which neighbouring totals with the same future share. */
  rowOf(card) {
    let row = this.#firsts[numberOf(card)];
    while (this.#columns.upper[row] < card.upper) row++;
    return row;
  }

  /** @param {Card} card */
  #points(card) {
    const first = this.rowOf(card) * this.#levels.length;
    return this.#columns.points.subarray(first, first + this.#levels.length);
  }

  /**
   * The best mean of a card's points to come.
   * @param {Card} card Between turns.
   */
  mean(card) {
    return this.#columns.fiftieths[this.rowOf(card)] / 50;
  }

  /**
   * The best chance of at least so many more points, read between the two nearest levels.
   * @param {Card} card Between turns.
   * @param {number} need One or more.
   */
  chance(card, need) {
    const points = this.#points(card);
    let next = 0;
    while (next < points.length && points[next] < need) next++;
    if (next === points.length) return 0;
    // The curve passes a level somewhere between its points and one more.
    const [from, high] = next ? [points[next - 1] + 0.5, this.#levels[next - 1].chance] : [0, 1];
    const along = (need - from) / (points[next] + 0.5 - from);
    return high + along * (this.#levels[next].chance - high);
  }

  /**
   * A card's points to come, read as one of its levels: each with the part of all games that it stands for.
   * @param {Card} card Between turns.
   */
  outcomes(card) {
    const points = this.#points(card);
    return this.#levels.map(({ weight }, level) => ({ points: points[level], weight }));
  }
}
