// The pips of an ordinary die, on a face 100 units wide.

/** By face: its pips' places in a square of three by three, row after row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face Each of its pips is drawn as a line of no length, with round ends. */
export function outline(face) {
  return PIPS[face]
    .map((at) => `M${26 + 24 * (at % 3)} ${26 + 24 * Math.floor(at / 3)}h0`)
    .join("");
}
