// Copying a game in progress from its score pad: the open boxes, and two totals for each player.

import { bold, button, html, radios } from "#kit";
import { faultIn, Refusal } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { readTotal, readUpperTotal } from "../model/joining.js";
import * as rules from "../model/rules.js";
import { upperBonus } from "../model/sheet.js";
import { capital, NAMES, OWNERS } from "../model/wording.js";
import { cardsForm, totalBox } from "./cards.js";

/** @import { Seat } from "../model/entries.js" */
/** @import { Summary } from "../model/joining.js" */

/**
 * @param {boolean} alone Whether there is one card, rather than two.
 * @param {{ finish: (opening: string) => void, back: () => void }} next Where to go from here. The
 *   first may throw a `Refusal`.
 */
export function joinScreen(alone, { finish, back }) {
  const cards = OWNERS.slice(0, alone ? 1 : 2).map((whose) => new CardForm(whose));
  /** @param {() => Seat} seat */
  function submit(seat) {
    if (cards.every((card) => !card.open)) {
      throw new Refusal("First tap the boxes that are still empty.");
    }
    const summaries = cards.map((card) => card.read());
    finish(entry.opening(seat(), summaries));
  }
  return cardsForm(cards, { label: "Start advising", submit, back });
}

class CardForm {
  #whose;
  #boxes;
  #yahtzee;
  #upper = totalBox();
  #lower = totalBox();
  /** The open boxes are held in a control, so that they are remembered with the rest. */
  #open = html("input", { type: "hidden", value: 0 });
  #all = button("", () => this.#mark(this.open === rules.ALL_OPEN ? 0 : rules.ALL_OPEN));
  #total = html("p", { class: "so-far", role: "status" });

  /** @param {string} whose */
  constructor(whose) {
    this.#whose = whose;
    this.#boxes = NAMES.map((name, box) =>
      button(capital(name), () => this.#mark(this.open ^ (1 << box)), { quick: true }),
    );
    this.#yahtzee = radios(`${whose} Yahtzee box says`, ["0", "50"], -1);
    this.#all.className = "all";
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, bold(`${whose} card.`), " Tap the boxes that are still empty."),
      html("div", { class: "chips" }, ...this.#boxes, this.#all, this.#open),
      this.#yahtzee.element,
      html(
        "div",
        { class: "totals" },
        html("label", {}, html("span", {}, "Upper boxes, without bonus"), this.#upper),
        html("label", {}, html("span", {}, "Lower boxes, in all"), this.#lower),
      ),
      this.#total,
    );
  }

  /** A bit for each open box. */
  get open() {
    return Number(this.#open.value) & rules.ALL_OPEN;
  }

  /** @returns {Summary} A `Refusal` may be thrown. */
  read() {
    const wrote = rules.isOpen(this.open, rules.YAHTZEE) ? 0 : this.#yahtzee.read();
    if (wrote < 0) throw new Refusal(`${this.#whose} Yahtzee box is filled. Does it say 0 or 50?`);
    return { open: this.open, ...this.#totals(), fifty: wrote === 1 };
  }

  #totals() {
    const filled = rules.openBoxes(rules.ALL_OPEN - this.open);
    const [above, below] = [filled.some(rules.isUpper), !filled.every(rules.isUpper)];
    return {
      upper: readUpperTotal(this.#upper.value, `${this.#whose} upper total`, above),
      lower: readTotal(this.#lower.value, `${this.#whose} lower total`, below),
    };
  }

  /** @param {number} open */
  #mark(open) {
    this.#open.value = `${open}`;
    this.#open.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw() {
    for (const [box, chip] of this.#boxes.entries()) {
      chip.setAttribute("aria-pressed", `${rules.isOpen(this.open, box)}`);
    }
    this.#all.textContent = this.open === rules.ALL_OPEN ? "None empty" : "All empty";
    this.#yahtzee.element.hidden = rules.isOpen(this.open, rules.YAHTZEE);
    let words = "Give each total, or list the scores and we add them: 3+8+12.";
    const fault = faultIn(() => {
      const { upper, lower } = this.#totals();
      const bonus = upperBonus(upper);
      const parts = bonus ? [upper, `${bonus} bonus`, lower] : [upper, lower];
      const total = upper + bonus + lower;
      if (total) words = `${this.#whose} score is ${parts.join(" + ")} = ${total}.`;
    });
    // A total that has yet to be typed is no fault until the form is sent.
    const said = (this.#upper.value && this.#lower.value && fault) || words;
    if (this.#total.textContent !== said) this.#total.textContent = said;
  }
}
