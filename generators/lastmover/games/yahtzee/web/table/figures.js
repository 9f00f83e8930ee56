// A small table of figures.

import { html } from "#kit";

/** @import { Child } from "#kit" */

/**
 * @param {string[]} headings Of the columns.
 * @param {Child[][]} rows The first cell of each names it.
 */
export function figuresTable(headings, rows) {
  const top = headings.map((heading) => html("th", { scope: "col" }, heading));
  const lines = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html(
    "table",
    { class: "figures" },
    html("thead", {}, html("tr", {}, ...top)),
    html("tbody", {}, ...lines),
  );
}
