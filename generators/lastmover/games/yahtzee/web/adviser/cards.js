// What the forms for joining and for editing share: the cards, whose turn it is, and a way on.

import { button, form, html, radios, row, warning } from "#kit";
import { faultIn, Refusal } from "#model/typed.js";
import { openCount } from "../model/rules.js";

/** @import { Seat } from "../model/entries.js" */

/**
 * @param {{ element: HTMLElement, open: number, draw: () => void }[]} cards By player. Each is drawn
 *   after any input.
 * @param {object} rest The rest of the form.
 * @param {string} rest.label What its main button says.
 * @param {(seat: () => Seat) => void} rest.submit What that does. It may throw a `Refusal`, and so
 *   may the function that it is handed.
 * @param {() => void} rest.back Leaves the form.
 * @param {number} [rest.first] The player who begins each round, if that is known.
 */
export function cardsForm(cards, { label, submit, back, first = -1 }) {
  const next = radios("Who throws next?", ["Me", "Them"], first);
  const fault = warning();
  const counts = () => cards.map((card) => openCount(card.open));

  /** @returns {Seat} Whoever has filled more boxes must have started. */
  function seat() {
    const [mine, theirs] = counts();
    if (theirs === undefined) return "alone";
    if (mine !== theirs) return mine > theirs ? "second" : "first";
    if (next.read() < 0) throw new Refusal("Who throws next? Pick Me or Them.");
    return next.read() ? "second" : "first";
  }

  function draw() {
    for (const card of cards) card.draw();
    const [mine, theirs] = counts();
    next.element.hidden = mine !== theirs || !mine;
    fault.textContent = "";
  }

  const screen = form(
    () => (fault.textContent = faultIn(() => submit(seat))),
    html("div", { class: "cards" }, ...cards.map((card) => card.element)),
    next.element,
    fault,
    row(html("button", { type: "submit", class: "main" }, label), button("Back", back)),
  );
  screen.addEventListener("input", draw);
  draw();
  return screen;
}

/** A telephone's keypad has a plus sign, which the numeric one lacks. */
export const totalBox = () =>
  html("input", { inputmode: "tel", autocomplete: "off", enterkeyhint: "next" });
