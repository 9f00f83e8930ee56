// How a game stands, with each turn rated once.

import { allDown, isOver, keptIn, moverIn, playersFrom, positionIn, resultsOf } from "./game.js";
import { rate } from "./judge.js";
import { cardOf, totalOf } from "./sheet.js";
import { WHOLE_TURN } from "./turn.js";

/** @import { Game } from "./game.js" */
/** @import { Option, Rating } from "./judge.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Strategy } from "./strategy.js" */
/** @import { Choice } from "./turn.js" */

/**
 * What some work gives, once all its steps have been taken.
 * @template Result
 * @param {Generator<void, Result>} steps The work.
 */
export function finished(steps) {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/**
 * The option that keeps the held dice; nothing, if there is no such rethrow.
 * @param {Option[]} options For these dice.
 * @param {Pick<Game, "dice" | "held">} hand The dice.
 */
export function optionKeeping(options, hand) {
  const kept = `${keptIn(hand)}`;
  return options.find(({ choice }) => choice.keep && `${choice.keep}` === kept);
}

/** Ratings are large. This is enough for two of the longest games. */
const MOST_KEPT = 160;

export class Outlook {
  #strategy;
  /** @type {Map<string, { steps: Generator<void, Rating>, rating?: Rating }>} By position. */
  #work = new Map();
  /** @type {WeakMap<Game, Option[]>} */
  #options = new WeakMap();

  /** @param {Strategy} strategy What is known of each card. */
  constructor(strategy) {
    this.#strategy = strategy;
  }

  /**
   * Rate the present turn of each game, in steps, so that nothing asked about them has to wait.
   * @param {Game[]} games At any moment.
   */
  *prepare(...games) {
    for (const game of games.filter((each) => !isOver(each))) {
      yield* this.#rate(game);
      if (allDown(game)) this.options(game);
      yield;
    }
  }

  /**
   * A tap ends the task that is rating a turn, so this goes on from where that one stopped.
   * @param {Game} game
   */
  *#rate(game) {
    const position = positionIn(game);
    const key = JSON.stringify(position);
    const work = this.#work.get(key) ?? { steps: rate(this.#strategy, position) };
    this.#work.set(key, work);
    if (this.#work.size > MOST_KEPT) this.#work.delete([...this.#work.keys()][0]);
    while (!work.rating) {
      const step = work.steps.next();
      if (step.done) work.rating = step.value;
      else yield;
    }
    return work.rating;
  }

  /** @param {Game} game An unfinished game. Its present turn may have been rated already. */
  isRated(game) {
    return Boolean(this.#work.get(JSON.stringify(positionIn(game)))?.rating);
  }

  /** @param {Game} game An unfinished game, whose present turn is to be rated. */
  rating(game) {
    return finished(this.#rate(game));
  }

  /** @param {Game} game With five dice down. The mover's options are given, best first. */
  options(game) {
    const options = this.#options.get(game) ?? this.rating(game).options(game.dice, game.rethrows);
    this.#options.set(game, options);
    return options;
  }

  /**
   * By player: their chance, or a lone player's mean final score, with the best play from here.
   * @param {Game} game At any moment.
   */
  values(game) {
    if (isOver(game)) return resultsOf(game);
    const rating = this.rating(game);
    const [choice, rethrows] = this.#latestChoice(game);
    if (game.sheets.length === 1) return [rating.forAim.worth(choice, rethrows)];
    const [shares, players] = [rating.shares(choice, rethrows), playersFrom(game, moverIn(game))];
    return game.sheets.map((_, player) => shares[players.indexOf(player)]);
  }

  /** @param {Sheet} sheet Between turns. Its mean final total, if it is played for points. */
  meanOf(sheet) {
    return totalOf(sheet) + this.#strategy.mean(cardOf(sheet));
  }

  /**
   * @param {Game} game
   * @returns {[Choice, number]}
   */
  #latestChoice(game) {
    if (allDown(game)) return [this.options(game)[0].choice, game.rethrows];
    if (game.rethrows === 2) return WHOLE_TURN;
    // Dice that are being entered one by one count only when the last is in.
    return [{ keep: keptIn(game) }, game.rethrows + 1];
  }
}
