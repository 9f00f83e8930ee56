// A page of a query's rows, as a table.

import { html } from "../dom.js";

/** @import { Cells } from "../model/result.js" */

const LONGEST_CELL = 300;

/**
 * A table of rows under their headings.
 * @param {string[]} columns The headings.
 * @param {Cells[]} rows The rows to show.
 */
export function table(columns, rows) {
  const headings = columns.map((name) => html("th", { scope: "col" }, name));
  const body = rows.map((cells) => html("tr", {}, ...cells.map(cell)));
  return html(
    "table",
    { class: "result" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...body),
  );
}

/** @param {string | null} text */
function cell(text) {
  if (text === null) return html("td", {}, html("i", {}, "NULL"));
  return html("td", {}, text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text);
}
