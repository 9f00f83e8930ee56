// The game in words.

import { isOpen, isUpper, JOKER_BONUS, openBoxes, UPPER_BONUS } from "./rules.js";

/** @import { Rating } from "./judge.js" */
/** @import { Card, Move } from "./rules.js" */
/** @import { Choice } from "./turn.js" */

/** By box, as they read in the middle of a sentence, where "chance" would mean something else. */
export const NAMES = [
  ...["ones", "twos", "threes", "fours", "fives", "sixes", "3 of a kind", "4 of a kind"],
  ...["full house", "small straight", "large straight", "Yahtzee", "Chance"],
];

/** By rethrows left. */
export const THROWS = ["last throw", "second throw", "first throw"];

/** By box: what it takes, and what it pays. */
export const MEANINGS = [
  ...NAMES.slice(0, 6).map((name) => `adds up your ${name}, towards the bonus`),
  "adds up all five dice, if three match",
  "adds up all five dice, if four match",
  "pays 25 for three of one number and two of another",
  "pays 30 for four numbers in a row",
  "pays 40 for five numbers in a row",
  "pays 50 for five of a kind",
  "adds up all five dice, whatever they are",
];

/** @param {string} words Made to start a sentence. */
export const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {string} name A player's, for the middle of a sentence. */
export const called = (name) => (name === "You" ? "you" : name);

/** @param {string} name A player's. "Ann's", or "your", for the middle of a sentence. */
export const owner = (name) => (name === "You" ? "your" : `${name}'s`);

/** @param {string} name A player's. The same, to start a sentence. */
export const openingOwner = (name) => (name === "You" ? "Your" : owner(name));

/** @param {string[]} words As a list: "Ann, Ben and Cat". */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {number[]} dice Their faces, which never break over two lines. */
export const faces = (dice) => dice.join("\u00a0");

/** @param {Choice} choice As an order: "keep 6 6 6", "score 25 in full house". */
export function todo({ keep, move }) {
  if (!move && !keep.length) return "rethrow all five";
  if (!move) return keep.length === 1 ? `keep the ${keep[0]}` : `keep ${faces(keep)}`;
  if (!move.points) return `cross out ${NAMES[move.box]}`;
  return `score ${move.points} in ${NAMES[move.box]}`;
}

/** @type {Record<string, string[]>} */
const VERBS = {
  keep: ["kept", "keeping"],
  rethrow: ["rethrew", "rethrowing"],
  cross: ["crossed", "crossing"],
  score: ["scored", "scoring"],
};

/** @param {Choice} choice As a deed: "kept 6 6 6". */
export const done = (choice) => todo(choice).replace(/^\w+/, (verb) => VERBS[verb][0]);

/** @param {Choice} choice As a subject: "keeping 6 6 6". */
export const doing = (choice) => todo(choice).replace(/^\w+/, (verb) => VERBS[verb][1]);

/** @param {{ move: Move, gain: number }} scored Words to follow it, if it brought any bonus. */
export function plusBonuses({ move, gain }) {
  const extra = gain - move.points;
  const bonuses = [];
  if (extra >= JOKER_BONUS) bonuses.push(`${JOKER_BONUS} for another Yahtzee`);
  if (extra % JOKER_BONUS) bonuses.push(`the bonus of ${UPPER_BONUS}`);
  return extra ? `, plus ${bonuses.join(" and ")}` : "";
}

/** @param {{ move: Move, gain: number }} scored As a deed, with any bonuses that it brought. */
export const doneWithBonuses = (scored) => done({ move: scored.move }) + plusBonuses(scored);

/**
 * Where a joker may go, and why.
 * @param {Pick<Card, "open" | "fifty">} card With its Yahtzee box filled.
 * @param {number} face What all five dice show.
 */
export function jokerRule({ open, fifty }, face) {
  const matching = NAMES[face - 1];
  const worth = fifty ? `worth ${JOKER_BONUS} extra` : "with no bonus as Yahtzee holds 0";
  const opening = `Five of a kind is now a joker, ${worth}.`;
  if (isOpen(open, face - 1)) return `${opening} It must go in ${matching} while that box is open.`;
  if (openBoxes(open).every(isUpper)) {
    return `${opening} With ${matching} and the lower boxes filled, it must cross out an upper box.`;
  }
  return `${opening} With ${matching} filled it goes in any lower box, and always scores.`;
}

/**
 * A value as a chance, or as points. An estimate has no decimals, and never reads as certain.
 * @param {number} value In the rating's terms.
 * @param {{ position: Pick<Rating["position"], "aim">, exact: boolean }} rating Where it comes from.
 * @param {number} digits How many to show after the point, if it is solved.
 */
export function shown(value, { position, exact }, digits) {
  if (position.aim === "points") return value.toFixed(digits);
  if (exact && Math.min(value, 1 - value) < 1e-12) return `${Math.round(100 * value)}%`;
  const places = exact ? digits : 0;
  const step = 10 ** -places;
  if (100 * value < step) return `under ${step.toFixed(places)}%`;
  if (100 * value > 100 - step) return `over ${(100 - step).toFixed(places)}%`;
  return `${(100 * value).toFixed(places)}%`;
}

/**
 * The same with no decimals, for a sentence, which says so if it is an estimate: "about 24%".
 * @param {number} value In the rating's terms.
 * @param {{ position: Pick<Rating["position"], "aim">, exact: boolean }} rating Where it comes from.
 */
export function roughly(value, rating) {
  const figure = shown(value, rating, 0);
  return rating.exact || /^(under|over)/.test(figure) ? figure : `about ${figure}`;
}

/**
 * A rise or fall, written like "−1.3".
 * @param {number} change The rise.
 * @param {number} digits How many to show after the point.
 */
export function signed(change, digits) {
  const size = Math.abs(change).toFixed(digits);
  if (!Number(size)) return size;
  return (change < 0 ? "−" : "+") + size;
}
