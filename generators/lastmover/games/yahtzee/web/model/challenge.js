// The dice of a game that the page throws, and the link that brings the same ones to a friend.
// A link holds the seat, the seed, the scores and a three-letter checksum.
// Links depend on every detail here, so none may change.

import { randomBelow, seeded } from "#model/random.js";
import { Refusal } from "#model/typed.js";
import { entry } from "./entries.js";
import { moverIn, turnIn } from "./game.js";
import { totalOf } from "./sheet.js";

/** @import { Game } from "./game.js" */

/** @typedef {"first" | "second" | "alone"} Seat The reader's, who is player 0. */
/** @typedef {{ seat: Seat, seed: number, scores: number[] }} Challenge The scores go by player. */

/** By seat: the players, in the order of play. */
export const ORDERS = { first: [0, 1], second: [1, 0], alone: [0] };

const VERSION = 1;
const LINK = /^(1-(first|second|alone)-(\d{1,10})((?:-\d{1,4}){1,2}))-([a-z]{3})$/;

/**
 * The entry for the next throw. Every throw of every turn has five faces of its own, and uses as
 * many as it needs. So what one player keeps never changes the dice of a later throw.
 * @param {Game} game With some dice to throw.
 */
export function nextThrow(game) {
  const random = seeded(game.seed ?? 0);
  const earlierThrows = 3 * (2 * (turnIn(game) - 1) + moverIn(game)) + 2 - game.rethrows;
  for (let skipped = 0; skipped < 5 * earlierThrows; skipped++) random();
  return entry.dice(game.dice.filter((face) => !face).map(() => 1 + randomBelow(6, random)));
}

/**
 * @param {Game} game A finished game.
 * @returns {Challenge}
 */
export function challengeFrom(game) {
  const withUs = game.order[0] ? "second" : "first";
  const scores = game.sheets.map(totalOf);
  return { seat: scores.length === 1 ? "alone" : withUs, seed: game.seed ?? 0, scores };
}

/** @param {Challenge} challenge The entries that begin a game on its dice. */
export function accepting({ seat, seed, scores }) {
  const entries = [entry.opening(ORDERS[seat]), entry.seed(seed), entry.rival(scores)];
  return seat === "alone" ? [...entries, entry.target(scores[0])] : entries;
}

/** @param {Challenge} challenge As a link holds it, such as "1-second-12345-245-230-abc". */
export function linkText({ seat, seed, scores }) {
  const body = [VERSION, seat, seed, ...scores].join("-");
  return `${body}-${seal(body)}`;
}

/**
 * The challenge in a link. If it is damaged, a `Refusal` is thrown.
 * @param {string} text From the link, perhaps with the full stop or bracket that followed it.
 * @returns {Challenge}
 */
export function readLink(text) {
  const bare = text.toLowerCase().replace(/[\s.,;:!?)\]>"']{1,9}$/, "");
  if (Number(/^(\d{1,3})-/.exec(bare)?.[1]) > VERSION) {
    throw new Refusal("That link was made by a newer version of this page.");
  }
  const match = LINK.exec(bare);
  if (!match || seal(match[1]) !== match[5]) {
    throw new Refusal("That link is damaged or cut short, so its dice cannot be replayed.");
  }
  const scores = match[4].split("-").slice(1).map(Number);
  return { seat: /** @type {Seat} */ (match[2]), seed: Number(match[3]), scores };
}

/**
 * Three letters that change if any one character does, so that a slip never gives other dice.
 * @param {string} body
 */
function seal(body) {
  const prime = 17_573; // the largest that three letters can hold
  const rest = [...body].reduce((sum, letter) => (131 * sum + letter.charCodeAt(0)) % prime, 0);
  const letters = [26 * 26, 26, 1].map((unit) => 97 + (Math.floor(rest / unit) % 26));
  return String.fromCharCode(...letters);
}
