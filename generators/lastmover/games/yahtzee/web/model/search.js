// For a lone player: play out so many turns in every way, and then ask the strategy.

import { after, numberOf } from "./rules.js";
import { movesOn, valueOfTurn } from "./turn.js";

/** @import { Card } from "./rules.js" */
/** @import { Strategy } from "./strategy.js" */

/** @typedef {(lead: number) => number} ByLead What a card is worth, at any lead. */

/** @param {Card} card It gets a number of its own. */
const keyOf = (card) => 64 * numberOf(card) + card.upper;

export class Search {
  #strategy;
  /** @type {Map<number, ByLead>} */
  #known = new Map();

  /** @param {Strategy} strategy What is known of each card. */
  constructor(strategy) {
    this.#strategy = strategy;
  }

  /**
   * The chance that a lone player finishes with a lead above zero. A turn is solved once for each
   * lead that is asked about.
   * @param {Card} card Theirs.
   * @param {number} turns How many to play out.
   * @returns {ByLead}
   */
  chance(card, turns) {
    if (!card.open) return (lead) => Number(lead > 0);
    if (!turns) return (lead) => (lead > 0 ? 1 : this.#strategy.chance(card, 1 - lead));
    const key = keyOf(card);
    const known = this.#known.get(key);
    if (known) return known;
    const steps = movesOn(card.open).map((move) => after(card, move));
    const later = steps.map((step) => this.chance(step.card, turns - 1));
    /** @type {Map<number, number>} */
    const values = new Map();
    /** @type {ByLead} */
    function byLead(lead) {
      let value = values.get(lead);
      if (value === undefined) {
        const worths = steps.map(({ gain }, move) => later[move](lead + gain));
        values.set(lead, (value = valueOfTurn(card.open, worths)));
      }
      return value;
    }
    this.#known.set(key, byLead);
    return byLead;
  }
}
