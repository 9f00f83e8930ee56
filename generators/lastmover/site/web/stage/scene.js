// A stage's picture, and placing things in it.

import { picture, svg } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** Every scene is this many units wide, which is about as many pixels on a phone. */
export const WIDTH = 340;

/**
 * A stage's picture.
 * @param {string} look Its class.
 * @param {number} height In its own units.
 * @param {Node | string} description What it shows, in words.
 * @param {Child[]} parts The SVG elements inside it.
 */
export function scene(look, height, description, ...parts) {
  return picture(`scene ${look}`, [WIDTH, height], description, ...parts);
}

/**
 * Things drawn about their own origin, put in their place.
 * @param {number} x Across.
 * @param {number} y Down.
 * @param {Child[]} parts The SVG elements.
 */
export function at(x, y, ...parts) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...parts);
}

/**
 * Words in a scene, centred unless their look says `start` or `end`.
 * @param {number} x Across.
 * @param {number} y Down, to their baseline.
 * @param {string} look Their classes.
 * @param {Child} words What they say at first.
 */
export function label(x, y, look, words = "") {
  return svg("text", { x, y, class: look }, words);
}

/**
 * Put something in a new place. With the class `glides`, it travels there.
 * @param {SVGElement} element What to move.
 * @param {number} x Across.
 * @param {number} y Down.
 */
export function move(element, x, y) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}
