// Each person's record, over all their finished games.

import { sharesOf } from "../game.js";
import { personOf } from "../names.js";
import { BOXES, sum } from "../rules.js";
import { isPlayed } from "../saved/record.js";

/** @import { GameRecord } from "../saved/record.js" */
/** @import { Account, Mistake } from "./review.js" */

/**
 * One person's part in one game. It has no account until the game has been reviewed.
 * @typedef {{ record: GameRecord, player: number, account?: Account }} Card
 */

/** Luck and skill from fewer turns than this would mislead. */
export const ENOUGH_TURNS = Math.ceil(BOXES.length / 2);

/**
 * Everyone who has finished a game, as they last spelled their name. Whoever has won most is first.
 * @param {GameRecord[]} records Newest first.
 * @param {(record: GameRecord) => Account[] | undefined} accountsOf A game's, if it has been reviewed.
 */
export function peopleIn(records, accountsOf) {
  /** @type {Map<string, { name: string, cards: Card[] }>} */
  const people = new Map();
  for (const record of records.filter(({ turn }) => !turn)) {
    const accounts = accountsOf(record);
    for (const [player, name] of record.names.entries()) {
      if (player && isPlayed(record)) continue;
      const person = people.get(personOf(name)) ?? { name, cards: [] };
      person.cards.push({ record, player, account: accounts?.[player] });
      people.set(personOf(name), person);
    }
  }
  return [...people.values()].sort((a, b) => formOf(b.cards).wins - formOf(a.cards).wins);
}

/**
 * What some whole turns come to, in points for a game of such turns; nothing, if they are too few.
 * @param {Account[]} accounts One person's.
 */
export function ratesOf(accounts) {
  /** @param {keyof Account["whole"]} part */
  const total = (part) => sum(accounts.map(({ whole }) => whole[part]));
  if (total("turns") < ENOUGH_TURNS) return undefined;
  const games = total("turns") / BOXES.length;
  return { luck: total("luck") / games, choices: total("choices") / games };
}

/** @param {Card[]} cards One person's. A tie splits a win, and a game alone is no contest. */
export function formOf(cards) {
  const contests = cards.filter(({ record }) => record.names.length > 1);
  const scores = cards.map(({ record, player }) => record.totals[player]);
  const accounts = cards.flatMap(({ account }) => account ?? []);
  return {
    contests: contests.length,
    wins: sum(contests.map(({ record, player }) => sharesOf(record.totals)[player])),
    mean: sum(scores) / scores.length,
    best: Math.max(...scores),
    rates: ratesOf(accounts),
    advisedTurns: sum(accounts.map(({ advisedTurns }) => advisedTurns)),
  };
}

/**
 * @param {Card[]} cards One person's, newest first.
 * @returns {{ monday: Date | undefined, cards: Card[] }[]} Games of no known date have no Monday.
 */
export function byWeek(cards) {
  /** @type {Map<number, Card[]>} */
  const weeks = new Map();
  for (const card of cards) {
    const day = new Date(card.record.began);
    const date = day.getDate() - ((day.getDay() + 6) % 7);
    const monday = card.record.began && new Date(day.getFullYear(), day.getMonth(), date).getTime();
    weeks.set(monday, [...(weeks.get(monday) ?? []), card]);
  }
  return [...weeks].map(([time, some]) => ({
    monday: time ? new Date(time) : undefined,
    cards: some,
  }));
}

/**
 * @param {Card[]} cards One person's.
 * @returns {(Card & Mistake)[]} Their mistakes, worst first.
 */
export function mistakesOf(cards) {
  return cards
    .flatMap((card) => card.account?.mistakes.map((mistake) => ({ ...card, ...mistake })) ?? [])
    .sort((a, b) => b.weight - a.weight);
}

/** @param {Mistake[]} mistakes Worst first, which settles a tie. The kind of which there are most. */
export function commonestKind(mistakes) {
  /** @type {Map<Mistake["kind"], number>} */
  const counts = new Map();
  for (const { kind } of mistakes) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const [top] = [...counts].sort((a, b) => b[1] - a[1]);
  return top && { kind: top[0], count: top[1] };
}
