// A button for each pattern of three flips.

import { coins, html } from "#kit";
import "./patterns.css";

/** @import { Figure } from "#kit" */

/**
 * @param {Figure} figure The figure, whose `pick` offers them.
 * @param {{ sequence: string }[]} rows One for each pattern.
 * @param {string} [look] The buttons' class.
 */
export function patterns(figure, rows, look) {
  const buttons = rows.map(({ sequence: name }) => figure.option(coins(name), { name, look }));
  return { element: html("div", { class: "patterns" }, ...buttons), buttons };
}
