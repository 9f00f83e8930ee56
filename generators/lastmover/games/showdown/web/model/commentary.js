// What the reader is told during a contest.

import { percents } from "#model/numbers.js";
import { LIMIT, PLAYERS, standing, sumOf } from "./contest.js";

/** @import { Spin, Turn } from "./contest.js" */

export const NAMES = ["First", "Second", "Third"];

/**
 * What the next player has to do.
 * @param {Turn[]} earlier The turns of those who have finished.
 */
export function target(earlier) {
  const { top } = standing(earlier);
  if (top) return `${top} is the total to beat.`;
  return earlier.length ? "Nobody is left to beat yet." : "You set the total to beat.";
}

/**
 * Where the reader's first spin leaves them.
 * @param {Turn[]} earlier The turns of those who have finished.
 * @param {number} points That spin.
 */
export function position(earlier, points) {
  const { top } = standing(earlier);
  if (points < top) return `${points} is behind ${top}, so you have to spin again.`;
  const toCome = ["nobody", "one player", "two players"][PLAYERS - 1 - earlier.length];
  const place = points === top ? "is level" : "leads";
  return `${points} ${place}, with ${toCome} still to come. Stop, or spin again?`;
}

/**
 * What the wheel's marks mean, after a first spin.
 * @param {number} points That spin.
 * @param {number} top The total to beat.
 */
export function key(points, top) {
  if (points === LIMIT) return "Any second spin would go over.";
  const green = points < top ? "catch up" : "are safe";
  return `Green numbers ${green}; crossed-out ones take you over ${LIMIT}.`;
}

/**
 * How another player's turn ended.
 * @param {number} seat Theirs, from 0.
 * @param {Turn} turn Their spins.
 */
export function ending(seat, turn) {
  const total = sumOf(turn);
  if (total > LIMIT) return `${NAMES[seat]} goes over, with ${total}.`;
  return `${NAMES[seat]} ${turn.length > 1 ? "reaches" : "stops on"} ${total}.`;
}

/**
 * Who won.
 * @param {Turn[]} turns Everyone's.
 * @param {number} seat The reader's, from 0.
 */
export function result(turns, seat) {
  const { top, leaders } = standing(turns);
  if (!leaders.length) return "Everyone went over.";
  if (leaders.includes(seat)) {
    return leaders.length > 1 ? `You share the win, on ${top}.` : `You win, with ${top}!`;
  }
  const names = leaders.map((each) => NAMES[each]).join(" and ");
  const won = `${names} ${leaders.length > 1 ? "share the win" : "wins"}, with ${top}.`;
  return sumOf(turns[seat]) > LIMIT ? `You went over. ${won}` : won;
}

/**
 * Whether the reader chose well, which is not the same as whether they won.
 * @param {Spin | undefined} choice What each answer was worth, if there was a choice.
 * @param {boolean} spunAgain What the reader did.
 */
export function judgement(choice, spunAgain) {
  if (!choice) return "You were behind, so you had no choice to make.";
  const [stop, again] = percents([choice.stop, choice.again]);
  const worth = `on ${choice.points}, stopping wins ${stop} of the time and spinning again ${again}.`;
  if (choice.stop === choice.again) return `Either call was right: ${worth}`;
  return `${spunAgain === choice.again > choice.stop ? "Right" : "Wrong"} call: ${worth}`;
}
