// Reading and writing numbers.

/**
 * Whether some text is a whole number in a range, written in digits alone.
 * @param {string} text What was typed, or came in a link.
 * @param {number} least The smallest allowed.
 * @param {number} most The largest allowed.
 */
export function isWhole(text, least, most) {
  return /^\d{1,10}$/.test(text) && Number(text) >= least && Number(text) <= most;
}

/**
 * A chance as a percentage, such as "58.3%".
 * @param {number} chance From 0 to 1.
 * @param {number} digits How many to show after the point.
 */
export function percent(chance, digits = 1) {
  return `${(100 * chance).toFixed(digits)}%`;
}

/**
 * A whole number with commas between its thousands.
 * @param {number} number The number.
 */
export function count(number) {
  return number.toLocaleString("en-GB");
}
