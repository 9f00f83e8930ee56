// A lone player's score to beat.

import { html, numberBox } from "#kit";
import { readWhole } from "#model/typed.js";
import { MOST_POINTS } from "../model/rules.js";

/** @param {number} [points] What its box holds at first. */
export function targetField(points) {
  const input = numberBox();
  input.value = `${points ?? ""}`;
  input.autocomplete = "off";
  return {
    input,
    element: html("label", {}, html("span", {}, "Score to beat, if any"), input),
    /** The score; nothing if the field is empty. A `Refusal` may be thrown. */
    read() {
      if (!input.value.trim()) return undefined;
      return readWhole(input.value, 0, MOST_POINTS - 1, "The score to beat");
    },
  };
}
