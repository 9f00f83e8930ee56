// Reading a race as the reader typed it.

import { Ratio } from "../../../../site/web/model/fractions.js";
import { conway } from "./conway.js";

/** @import { Settings } from "../../../../site/web/model/state.js" */

/** @param {string} text */
const tidy = (text) => text.replace(/[\s,]/g, "").toUpperCase();

/**
 * What is wrong with a race; empty if nothing is.
 * @param {Settings} settings The sequences `yours` and `theirs`, and the chance of `heads`.
 */
export function fault({ yours, theirs, heads }) {
  if (![yours, theirs].every((text) => /^[HT]{1,100}$/.test(tidy(text)))) {
    return "Each sequence needs from 1 to 100 flips, each H or T.";
  }
  if (!Ratio.chance(heads)) return "The chance of heads must be from 0 to 1, like 3/5, 0.6 or 60%.";
  return "";
}

/**
 * The odds of a race; undefined if it has a fault.
 * @param {Settings} settings As for `fault`.
 */
export function calculate(settings) {
  const heads = Ratio.chance(settings.heads);
  if (!heads || fault(settings)) return undefined;
  return conway(tidy(settings.yours), tidy(settings.theirs), heads);
}
