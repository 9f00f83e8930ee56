// Changing any box on the cards. A total is typed only for ticks, whose scores are not known.

import { bold, html, menu } from "#kit";
import { entry } from "../model/entries.js";
import { readTotal, readUpperTotal } from "../model/joining.js";
import { copyOf } from "../model/mending.js";
import { bitsOf, isUpper, JOKER_BONUS, UPPER_BONUS, YAHTZEE } from "../model/rules.js";
import { scoresIn } from "../model/sheet.js";
import { capital, NAMES, OWNERS } from "../model/wording.js";
import { cardsForm, totalBox } from "./cards.js";

/** @import { Game } from "../model/game.js" */
/** @import { Copy } from "../model/mending.js" */

/** @type {Record<string, string>} */
const SIGNS = { open: "–", tick: "✓" };
const ON_BONUSES =
  `Leave out the bonus of ${UPPER_BONUS}. ` +
  `If any ✓ earned an extra ${JOKER_BONUS}, count that in the lower total.`;

/**
 * @param {Game} game As it stands.
 * @param {{ finish: (entry: string) => void, back: () => void }} next Where to go from here. The
 *   first may throw a `Refusal`.
 */
export function editScreen({ sheets, first }, { finish, back }) {
  const cards = sheets.map((sheet, player) => new BoxesForm(OWNERS[player], copyOf(sheet)));
  const copies = () => cards.map((card) => card.read());
  return cardsForm(cards, {
    label: "Done",
    submit: (seat) => finish(entry.edit(seat(), copies())),
    back,
    first,
  });
}

class BoxesForm {
  #whose;
  #menus;
  /** What the menus held when they were last drawn. */
  #held;
  #upper = totalBox();
  #lower = totalBox();
  #totals = html(
    "div",
    {},
    html(
      "div",
      { class: "totals" },
      html("label", {}, html("span", {}, "Upper ✓s add up to"), this.#upper),
      html("label", {}, html("span", {}, "Lower ✓s add up to"), this.#lower),
    ),
    html("p", { class: "so-far" }, ON_BONUSES),
  );

  /**
   * @param {string} whose
   * @param {Copy} copy
   */
  constructor(whose, { boxes, upper, lower }) {
    this.#whose = whose;
    this.#held = boxes;
    this.#menus = boxes.map((held, box) => {
      const signs = box === YAHTZEE ? ["open"] : ["open", "tick"];
      const element = menu([...signs, ...scoresIn(box).map(String)], (each) => SIGNS[each] ?? each);
      element.value = held;
      element.addEventListener("input", () => this.#forgetTotals(box));
      return element;
    });
    this.#upper.value = `${upper}`;
    this.#upper.placeholder = `was ${upper}`;
    this.#lower.value = `${lower}`;
    this.#lower.placeholder = `was ${lower}`;
    const labels = this.#menus.map((each, box) => html("label", {}, capital(NAMES[box]), each));
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, bold(`${whose} card.`), " – is empty, and ✓ is an unknown score."),
      html("div", { class: "boxes" }, ...labels),
      this.#totals,
    );
  }

  /** A bit for each open box. */
  get open() {
    return bitsOf((box) => this.#held[box] === "open");
  }

  draw() {
    this.#held = this.#menus.map((each) => each.value);
    this.#totals.hidden = !this.#held.includes("tick");
  }

  /** @returns {Copy} A `Refusal` may be thrown. */
  read() {
    const boxes = this.#held;
    if (this.#totals.hidden) return { boxes, upper: 0, lower: 0 };
    const above = boxes.slice(0, 6).includes("tick");
    const below = boxes.slice(6).includes("tick") || boxes[YAHTZEE] === "50";
    return {
      boxes,
      upper: readUpperTotal(this.#upper.value, `${this.#whose} total for upper ticks`, above),
      lower: readTotal(this.#lower.value, `${this.#whose} total for lower ticks`, below),
    };
  }

  /** @param {number} box It has just been changed. Any total that this can alter is asked for again. */
  #forgetTotals(box) {
    const tick = [this.#held[box], this.#menus[box].value].includes("tick");
    const bonuses = box === YAHTZEE || (tick && this.#held[YAHTZEE] === "50");
    if (tick && isUpper(box)) this.#upper.value = "";
    if ((tick && !isUpper(box)) || bonuses) this.#lower.value = "";
  }
}
