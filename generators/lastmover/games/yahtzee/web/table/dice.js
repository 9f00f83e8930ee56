// Pipped dice.

import { html, svg } from "#kit";

/** By face: its pips' places in a square of three by three, row after row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face Each of its pips is drawn as a line of no length, with round ends. */
export function outline(face) {
  return PIPS[face]
    .map((at) => `M${26 + 24 * (at % 3)} ${26 + 24 * Math.floor(at / 3)}h0`)
    .join("");
}

/** @param {number} face From 1 to 6. */
export function pips(face) {
  const look = { class: "pips", viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", look, svg("path", { d: outline(face) }));
}

/**
 * Small dice to set in a line of text.
 * @param {number[]} dice Their faces.
 */
export function hand(dice) {
  const label = { class: "hand", role: "img", "aria-label": dice.join(" ") };
  return html("span", label, ...dice.map(pips));
}
