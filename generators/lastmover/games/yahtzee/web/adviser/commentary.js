// What the adviser says above the dice.

import { bold } from "#kit";
import { allDown, isOver, keptIn, moverIn, positionIn } from "../model/game.js";
import { isJoker } from "../model/rules.js";
import { verdict } from "../model/verdict.js";
import { capital, doing, doneWithBonuses, faces, jokerRule } from "../model/wording.js";
import { advice } from "../table/advice.js";
import { worth } from "./options.js";

/** @import { Child } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */

/**
 * @param {Log} log The game, as it stands.
 * @param {Outlook | undefined} outlook The judge, once it has arrived.
 * @returns {Child[]}
 */
export function commentary({ game, latest }, outlook) {
  if (!allDown(game)) return prompt(game);
  const { card } = positionIn(game);
  const joker = isJoker(card.open, game.dice) ? ` ${jokerRule(card, game.dice[0])}` : "";
  if (!outlook) return [`Advice needs the strategy, but you can keep score without it.${joker}`];
  return latest === "hold" ? ownChoice(game, outlook) : [...advice(game, outlook), joker];
}

/** @param {Game} game */
function prompt(game) {
  const { last, dice, held } = game;
  const scored = last ? `${last.player ? "They" : "You"} ${doneWithBonuses(last)}. ` : "";
  if (isOver(game)) return [scored, bold(verdict(game, "They"))];
  const theirs = moverIn(game) === 1;
  const turn = bold(theirs ? "Their turn." : "Your turn.");
  const down = dice.filter(Boolean);
  const missing = dice.length - down.length;
  if (down.length && down.length === held.filter(Boolean).length) {
    const which = missing === 1 ? "the one new die" : `only the ${missing} new dice`;
    return [turn, ` Keeping ${faces(down)}. `, bold(`Tap in ${which}.`)];
  }
  if (down.length) {
    return [turn, ` ${faces(down)} so far, and ${missing} to go. Tap a wrong die to take it back.`];
  }
  if (game.rethrows < 2) return [turn, " Tap in all five dice."];
  const ways = theirs
    ? "Tap the box that they fill, or tap in their dice."
    : "Tap in your five dice, or tap a box to fill it.";
  return [scored, turn, ` ${ways}`];
}

/**
 * What the dice that the reader has marked are worth.
 * @param {Game} game
 * @param {Outlook} outlook
 */
function ownChoice(game, outlook) {
  const options = outlook.options(game);
  const kept = `${keptIn(game)}`;
  const option = options.find(({ choice }) => choice.keep && `${choice.keep}` === kept);
  if (!option) return ["All five dice are kept. Tap a box to score them, or a die to let it go."];
  const figure = worth(option, options[0], outlook.rating(game));
  const choice = bold(`${capital(doing(option.choice))}: ${figure}.`);
  return [choice, " Tap dice to change that, then press Rethrow."];
}
