// A sheet whose filled boxes are ticks, known only by their two totals, as when a game is joined.

import { plain, readWhole, Refusal } from "#model/typed.js";
import * as rules from "./rules.js";
import {
  asJoined,
  BLANK,
  holdsFifty,
  jokerScores,
  lowerTicks,
  scoresIn,
  withBoxes,
} from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Summary
 * @property {number} open A bit for each open box.
 * @property {number} upper The upper boxes' total, without their bonus.
 * @property {number} lower The lower boxes' total, with every extra 100.
 * @property {boolean} fifty The Yahtzee box holds 50.
 */

const MOST_IN_AN_UPPER_BOX = 30;
/** More than all the lower boxes can hold, so one number can count both points and jokers. */
const JOKER = 1000;

/**
 * A total, or the scores to add up for it, such as "3 + 8 12".
 * @param {string} text What was typed.
 * @param {string} name What a refusal calls it.
 * @param {boolean} needed Whether it can be anything but zero, and so may not be left out.
 */
export const readTotal = (text, name, needed) => rules.sum(terms(text, name, needed));

/**
 * The same for the upper boxes. A score pad adds their bonus to that total, and so might a reader.
 * @param {string} text What was typed.
 * @param {string} name What a refusal calls it.
 * @param {boolean} needed Whether it may not be left out.
 */
export function readUpperTotal(text, name, needed) {
  const scores = terms(text, name, needed);
  const [total, meant] = [rules.sum(scores), rules.sum(scores) - rules.UPPER_BONUS];
  if (meant >= rules.GOAL && scores.some((points) => points > MOST_IN_AN_UPPER_BOX)) {
    throw new Refusal(
      `${name} seems to include the bonus, which we add. Give ${meant}, ` +
        `or if the boxes really make ${total}, list their scores.`,
    );
  }
  return total;
}

/**
 * @param {string} text
 * @param {string} name
 * @param {boolean} needed
 */
function terms(text, name, needed) {
  const words = plain(text, name)
    .split(/[ +]|,(?!\d{3})/)
    .filter(Boolean);
  if (needed && !words.length) throw new Refusal(`${name} is missing. Give it, even if it is 0.`);
  return words.map((word) => readWhole(word, 0, rules.MOST_POINTS, name));
}

/**
 * The sheet that a summary describes. If no game can lead to it, a `Refusal` is thrown.
 * @param {Summary} summary The summary.
 * @param {string} whose Such as "Ann's".
 * @returns {Sheet}
 */
export function joinedSheet({ open, upper, lower, fifty }, whose) {
  const filledYahtzee = !rules.isOpen(open, rules.YAHTZEE);
  if (fifty && !filledYahtzee)
    throw new Refusal(`${whose} Yahtzee box is open, so it holds nothing.`);

  /** @param {number} yahtzee What that box holds, if it is filled. */
  const ticked = (yahtzee) =>
    withBoxes(BLANK, (_, box) => {
      if (rules.isOpen(open, box)) return undefined;
      return { points: box === rules.YAHTZEE ? yahtzee : undefined, time: 0 };
    });
  /** @param {number} yahtzee */
  const lowers = (yahtzee) =>
    lowerTotals(ticked(yahtzee), upper).map(({ total }) => total + yahtzee);
  const [said, other] = fifty ? [50, 0] : [0, 50];
  checkUpper(ticked(said), upper, `${whose} filled`);
  if (!lowers(said).includes(lower)) {
    const mistaken = filledYahtzee && lowers(other).includes(lower);
    const hint = mistaken ? ` Does the Yahtzee box hold ${other}?` : "";
    throw new Refusal(cannotMake(`${whose} filled lower boxes`, lower, lowers(said)) + hint);
  }
  return withTicks(ticked(said), { upper, lower: lower - said }, `${whose} filled`);
}

/**
 * What was on a sheet when the game was joined.
 * @param {Sheet} sheet A sheet.
 * @returns {Summary}
 */
export function summaryOf(sheet) {
  const earlier = asJoined(sheet);
  const lower = lowerTicks(earlier) + (earlier.boxes[rules.YAHTZEE]?.points ?? 0);
  return { open: earlier.open, upper: sheet.ticks.upper, lower, fifty: holdsFifty(earlier) };
}

/**
 * A sheet with totals for its ticks. If they cannot make those, a `Refusal` is thrown.
 * @param {Sheet} sheet
 * @param {{ upper: number, lower: number }} totals The lower has 100 for each tick that earned it.
 * @param {string} which What a refusal calls the boxes.
 * @returns {Sheet}
 */
function withTicks(sheet, { upper, lower }, which) {
  checkUpper(sheet, upper, which);
  const ways = lowerTotals(sheet, upper);
  const counts = ways.filter(({ total }) => total === lower).map(({ jokers }) => jokers);
  if (!counts.length) {
    const possible = ways.map(({ total }) => total);
    throw new Refusal(cannotMake(`${which} lower boxes`, lower, possible));
  }
  const jokers = [...new Set(counts)].sort((a, b) => a - b);
  return { ...sheet, ticks: { upper, lower, fifty: holdsFifty(sheet), jokers } };
}

/**
 * @param {Sheet} sheet
 * @param {number} upper
 * @param {string} which
 */
function checkUpper(sheet, upper, which) {
  const possible = [...tickTotals(sheet, rules.isUpper).keys()];
  if (!possible.includes(upper)) {
    throw new Refusal(cannotMake(`${which} upper boxes`, upper, possible));
  }
}

/**
 * @param {string} boxes
 * @param {number} total
 * @param {number[]} possible
 */
function cannotMake(boxes, total, possible) {
  const [nearest] = [...possible].sort(
    (a, b) => Math.abs(a - total) - Math.abs(b - total) || a - b,
  );
  return `${boxes} cannot add up to ${total}. The nearest that they can make is ${nearest}.`;
}

/**
 * Every lower total of a sheet's ticks that can go with their upper one, and the jokers behind it.
 * @param {Sheet} sheet
 * @param {number} upper
 */
function lowerTotals(sheet, upper) {
  const above = tickTotals(sheet, rules.isUpper).get(upper) ?? [];
  const below = tickTotals(sheet, (box) => !rules.isUpper(box)).get(0) ?? [];
  const bonus = holdsFifty(sheet) ? rules.JOKER_BONUS : 0;
  const sums = [...above].flatMap((one) => [...below].map((other) => one + other));
  return sums.map((sum) => {
    const jokers = Math.floor(sum / JOKER);
    return { total: (sum % JOKER) + jokers * bonus, jokers };
  });
}

/**
 * For each upper total that some ticks can make: the lower totals that can go with it, in which a
 * joker counts for `JOKER`.
 * @param {Sheet} sheet
 * @param {(box: number) => boolean} counted Picks the boxes.
 */
function tickTotals(sheet, counted) {
  let found = new Map([[0, new Set([0])]]);
  for (const [box, filled] of sheet.boxes.entries()) {
    if (!filled || filled.points !== undefined || !counted(box)) continue;
    /** @type {typeof found} */
    const next = new Map();
    for (const gain of gains(sheet, box)) {
      for (const [upper, lowers] of found) {
        const sums = next.get(upper + gain.upper) ?? new Set();
        for (const lower of lowers) sums.add(lower + gain.lower);
        next.set(upper + gain.upper, sums);
      }
    }
    found = next;
  }
  return found;
}

/**
 * What filling a box can have added to each total.
 * @param {Sheet} sheet
 * @param {number} box
 */
function gains(sheet, box) {
  /** @type {(points: number, extra: number) => { upper: number, lower: number }} */
  const gain = (points, extra) =>
    rules.isUpper(box) ? { upper: points, lower: extra } : { upper: 0, lower: points + extra };
  return [
    ...scoresIn(box).map((points) => gain(points, 0)),
    ...jokerScores(sheet, box).map((points) => gain(points, JOKER)),
  ];
}
