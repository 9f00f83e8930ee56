// Copying a game in progress from its score pad: the open boxes, and two totals for each player.

import { bold, button, form, html, radios, row, warning } from "#kit";
import { faultIn, Refusal } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { readTotal, readUpperTotal, summaryOf } from "../model/joining.js";
import * as rules from "../model/rules.js";
import { upperBonus } from "../model/sheet.js";
import { capital, NAMES, openingOwner, owner } from "../model/wording.js";

/** @import { Game } from "../model/game.js" */
/** @import { Summary } from "../model/joining.js" */
/** @import { Log } from "../model/log.js" */

/**
 * @param {string[]} names In the order of play.
 * @param {{ finish: (cards: Summary[]) => void, back: () => void }} next Where to go from here. The
 *   first may throw a `Refusal`.
 */
export function joinScreen(names, { finish, back }) {
  const cards = names.map((name) => new CardForm(name, "Tap the boxes that are still empty."));
  function submit() {
    const counts = cards.map((card) => rules.openCount(card.open));
    if (!rules.sum(counts)) throw new Refusal("First tap the boxes that are still empty.");
    const odd = counts.findIndex(
      (count, seat) => count < counts[seat - 1] || count > counts[0] + 1,
    );
    if (odd >= 0) {
      const other = counts[odd] < counts[odd - 1] ? odd - 1 : 0;
      throw new Refusal(
        `${openingOwner(names[other])} card has ${counts[other]} empty, and ${owner(names[odd])} ` +
          `has ${counts[odd]}. Turns taken in this order cannot leave that. Check the boxes, or ` +
          "go back and put whoever began the game first.",
      );
    }
    finish(cards.map((card) => card.read()));
  }
  return cardsForm(cards, "Go on from here", submit, back);
}

/**
 * Mending what one card held when the game was joined.
 * @param {Game} game As it stands.
 * @param {number} player Whose it is.
 * @param {{ finish: (change: (log: Log) => void) => void, back: () => void }} next As above.
 */
export function ticksScreen({ names, sheets }, player, { finish, back }) {
  const order = "Mark the boxes that were empty when you joined, and give the totals from then.";
  const card = new CardForm(names[player], order, summaryOf(sheets[player]));
  function submit() {
    const text = entry.ticks(player, card.read());
    finish((log) => log.add(text));
  }
  return cardsForm([card], "Done", submit, back);
}

/**
 * @param {CardForm[]} cards
 * @param {string} label
 * @param {() => void} submit
 * @param {() => void} back
 */
function cardsForm(cards, label, submit, back) {
  const fault = warning();
  function draw() {
    for (const card of cards) card.draw();
    fault.textContent = "";
  }
  const screen = form(
    () => (fault.textContent = faultIn(submit)),
    html("div", { class: "cards" }, ...cards.map((card) => card.element)),
    fault,
    row(html("button", { type: "submit", class: "main" }, label), button("Back", back)),
  );
  screen.addEventListener("input", draw);
  draw();
  return screen;
}

/** A telephone's keypad has a plus sign, which the numeric one lacks. */
const totalBox = () =>
  html("input", { inputmode: "tel", autocomplete: "off", enterkeyhint: "next" });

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

  /**
   * @param {string} name
   * @param {string} order What to do.
   * @param {Summary} [summary] What it holds at first.
   */
  constructor(name, order, summary) {
    const whose = (this.#whose = openingOwner(name));
    this.#open.value = `${summary?.open ?? 0}`;
    this.#upper.value = `${summary?.upper ?? ""}`;
    this.#lower.value = `${summary?.lower ?? ""}`;
    const known = summary && !rules.isOpen(summary.open, rules.YAHTZEE);
    this.#boxes = NAMES.map((name, box) =>
      button(capital(name), () => this.#mark(this.open ^ (1 << box)), { quick: true }),
    );
    this.#yahtzee = radios(
      `${whose} Yahtzee box says`,
      ["0", "50"],
      known ? Number(summary.fifty) : -1,
    );
    this.#all.className = "all";
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, bold(`${whose} card.`), ` ${order}`),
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
