// Pipped dice.

import { html, svg } from "#kit";
import { outline } from "#kit/pips.js";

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
