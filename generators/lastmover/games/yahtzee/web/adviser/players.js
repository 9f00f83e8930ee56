// The players' names, in an order that can be changed: before a game, or during one.

import { button, fill, form, html, row, warning } from "#kit";
import { faultIn } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { MOST_PLAYERS } from "../model/game.js";
import { personOf, readNames, tidyName } from "../model/names.js";
import { targetField } from "../table/target.js";

/** @import { Game } from "../model/game.js" */
/** @import { OpenGame } from "../table/open_game.js" */

export class NameList {
  #fixed;
  #known;
  #inputs;
  #rows;
  /** Where each row stood at first. It is held in a control, so that it is remembered with the rest. */
  #places = html("input", { type: "hidden" });
  #others = html("div", { class: "row" });
  #rotate = button("Rotate the order", () => this.#arrange(([first, ...rest]) => [...rest, first]));

  /**
   * @param {string[]} names In the order of play.
   * @param {string[]} [known] Others to offer. Without these, nobody can join or leave.
   */
  constructor(names, known) {
    this.#fixed = !known;
    this.#known = known ?? [];
    this.#inputs = Array.from({ length: known ? MOST_PLAYERS : names.length }, (_, seat) => {
      const marks = { autocomplete: "off", autocapitalize: "words", enterkeyhint: "next" };
      const input = html("input", {
        ...marks,
        spellcheck: false,
        "aria-label": `Player ${seat + 1}`,
      });
      input.value = names[seat] ?? "";
      return input;
    });
    this.#places.value = [...this.#inputs.keys()].join("");
    this.#rows = this.#inputs.map((input, seat) => this.#row(input, seat));
    this.element = html(
      "fieldset",
      { class: "names" },
      html("legend", {}, "Who is playing, in order?"),
      html("ol", {}, ...this.#rows),
      this.#others,
      this.#places,
    );
  }

  /** The names as they are typed, without any blank. */
  get typed() {
    return this.#inputs.map(({ value }) => value).filter((name) => this.#fixed || tidyName(name));
  }

  /** For each row: where it stood at first. */
  get places() {
    return [...this.#places.value].map(Number);
  }

  /** After any input. There is always a blank row for one more. */
  draw() {
    const filled = this.#inputs.map(({ value }) => this.#fixed || Boolean(tidyName(value)));
    for (const [seat, line] of this.#rows.entries()) {
      line.hidden = seat > Math.max(1, filled.lastIndexOf(true) + 1);
      line.classList.toggle("blank", !filled[seat]);
      this.#inputs[seat].placeholder = seat ? "Another player, if any" : "Name";
    }
    const here = this.typed.map((name) => personOf(tidyName(name)));
    const absent = filled.includes(false)
      ? this.#known.filter((name) => !here.includes(personOf(name)))
      : [];
    const chips = absent
      .slice(0, MOST_PLAYERS)
      .map((name) =>
        button(`+ ${name}`, () => this.#put(filled.indexOf(false), name), { name: `Add ${name}` }),
      );
    fill(this.#others, here.length > 1 && this.#rotate, ...chips);
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} seat
   */
  #row(input, seat) {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (input.value && this.#inputs[seat + 1]) this.#inputs[seat + 1].focus();
      else input.blur();
    });
    /** @param {number[]} seats */
    const raised = (seats) => {
      const at = seats.indexOf(seat);
      return at ? [...seats.slice(0, at - 1), seat, seats[at - 1], ...seats.slice(at + 1)] : seats;
    };
    const up = button("↑", () => this.#arrange(raised), { name: `Move player ${seat + 1} up` });
    const without = (/** @type {number[]} */ seats) => seats.filter((other) => other !== seat);
    const out = button("✕", () => this.#arrange(without), { name: `Leave out player ${seat + 1}` });
    up.disabled = !seat;
    return html("li", {}, input, up, !this.#fixed && out);
  }

  /** @param {(seats: number[]) => number[]} change Of the rows that hold a player. */
  #arrange(change) {
    const [names, places] = [this.#inputs.map(({ value }) => value), this.places];
    const seats = change([...names.keys()].filter((seat) => this.#fixed || tidyName(names[seat])));
    for (const [seat, input] of this.#inputs.entries()) input.value = names[seats[seat]] ?? "";
    this.#places.value = seats.map((seat) => places[seat] ?? 0).join("");
    this.#places.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  #put(seat, name) {
    this.#inputs[seat].value = name;
    this.#inputs[seat].dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * @param {Game} game As it stands.
 * @param {{ finish: (...change: Parameters<OpenGame["change"]>) => void, back: () => void }} next
 *   Where to go from here. The first may throw a `Refusal`.
 */
export function playersScreen(game, { finish, back }) {
  const list = new NameList(game.order.map((player) => game.names[player]));
  const target = targetField(game.target);
  target.element.hidden = game.names.length > 1;
  const fault = warning();
  function submit() {
    const [typed, order] = [readNames(list.typed), list.places.map((seat) => game.order[seat])];
    const names = game.names.map((_, player) => typed[order.indexOf(player)]);
    const points = target.read();
    finish(
      (log) => {
        if (`${order}` !== `${game.order}`) log.add(entry.order(order));
        if (points !== game.target) log.add(entry.target(points));
      },
      { names },
    );
  }
  const screen = form(
    () => (fault.textContent = faultIn(submit)),
    list.element,
    html("p", { class: "so-far" }, "A card moves with its name. Type over a name to mend it."),
    target.element,
    fault,
    row(html("button", { type: "submit", class: "main" }, "Done"), button("Back", back)),
  );
  screen.addEventListener("input", () => list.draw());
  list.draw();
  return screen;
}
