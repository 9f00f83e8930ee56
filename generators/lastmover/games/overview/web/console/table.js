// A page of a query's rows, as a table.

import { button, html } from "#kit";
import { count } from "#model/numbers.js";

/** @import { Cells } from "../model/result.js" */

/** A page's cells share this many characters, so a few long ones are shown whole. */
const ROOM = 20_000;
/** However many cells there are, each shows this many characters before it folds. */
const LEAST_ROOM = 300;

/**
 * A table of rows under their headings.
 * @param {string[]} columns The headings.
 * @param {Cells[]} rows The rows to show.
 */
export function table(columns, rows) {
  const room = Math.max(LEAST_ROOM, Math.floor(ROOM / (columns.length * rows.length)));
  const headings = columns.map((name) => html("th", { scope: "col" }, name));
  const body = rows.map((cells) => html("tr", {}, ...cells.map((text) => cell(text, room))));
  return html(
    "table",
    { class: "result" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...body),
  );
}

/**
 * @param {string | null} text
 * @param {number} room
 */
function cell(text, room) {
  if (text === null) return html("td", {}, html("i", {}, "NULL"));
  const element = html("td", text.includes("\n") ? { class: "lines" } : {});
  if (text.length <= room) {
    element.append(text);
    return element;
  }
  const unfold = button(`Show all ${count(text.length)} characters`, () => {
    element.replaceChildren(text);
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  });
  // A cut may fall between the two halves of one character.
  element.append(`${text.slice(0, room).replace(/\p{Surrogate}$/u, "")}… `, unfold);
  return element;
}
