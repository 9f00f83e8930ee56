// Every race of three flips, as a grid of buttons.

import { arrowKeys, button, html, rest } from "#kit";
import { in100 } from "#model/hundreds.js";
import { requireRace, sequencesOf } from "../model/races.js";

/** @import { Race } from "../model/races.js" */

/**
 * The grid, with your sequences down the side and theirs along the top.
 * @param {Race[]} races The stored races.
 * @param {(yours: string, theirs: string) => void} load Called when a cell is pressed.
 */
export function heatmap(races, load) {
  const sequences = sequencesOf(races);
  /**
   * @param {string} yours
   * @param {string} theirs
   */
  function cell(yours, theirs) {
    const element = button("", () => load(yours, theirs));
    rest([element], yours === theirs);
    element.setAttribute("aria-label", `${yours} cannot race itself`);
    if (yours === theirs) return element;
    const { win } = requireRace(races, yours, theirs);
    const strength = Math.round(150 * Math.abs(win - 0.5));
    element.textContent = in100(win);
    element.setAttribute("aria-label", `${yours} against ${theirs} wins ${in100(win)} in 100`);
    element.style.background = `color-mix(in srgb, var(--${win > 0.5 ? "blue" : "orange"}) ${strength}%, var(--paper))`;
    return element;
  }
  const rows = sequences.map((yours) => sequences.map((theirs) => cell(yours, theirs)));
  arrowKeys(rows.flat(), sequences.length);
  return html(
    "div",
    { class: "heatmap", role: "group", "aria-label": "Races. Use the arrow keys." },
    html("span"),
    ...sequences.map((theirs) => html("span", { class: "first" }, theirs)),
    ...rows.flatMap((row, place) => [html("span", { class: "last" }, sequences[place]), ...row]),
  );
}
