// The best option in words, for a hint or for the adviser.

import { bold } from "#kit";
import { moverIn } from "../model/game.js";
import { forPoints, reason } from "../model/reasons.js";
import { isJoker } from "../model/rules.js";
import { called, capital, openingOwner, roughly, todo } from "../model/wording.js";

/** @import { Game } from "../model/game.js" */
/** @import { Outlook } from "../model/outlook.js" */

/** A game is as good as decided once the chance is this near to nothing, or to certainty. */
const DECIDED = 0.001;

/**
 * What to do, what that leaves, and why if it is not the play for points.
 * @param {Game} game With five dice down.
 * @param {Outlook} outlook The judge.
 */
export function advice(game, outlook) {
  const rating = outlook.rating(game);
  const [best] = outlook.options(game);
  const name = game.names[moverIn(game)];
  const worth = roughly(best.value, rating);
  const leaves = {
    win: `${openingOwner(name)} chance of winning is then ${worth}.`,
    target: `${openingOwner(name)} chance of beating ${game.target} is then ${worth}.`,
    points: `${name} would finish on ${worth}, on average.`,
  }[rating.position.aim];
  return [bold(`${capital(todo(best.choice))}.`), ` ${leaves} ${comparison(game, outlook)}`];
}

/**
 * @param {Game} game
 * @param {Outlook} outlook
 */
function comparison(game, outlook) {
  const [rating, options] = [outlook.rating(game), outlook.options(game)];
  const { aim, card } = rating.position;
  if (aim === "points" || options.length === 1) return "";
  const { value } = options[0];
  if (value < DECIDED) return "The win is as good as gone.";
  if ((forPoints(options) ?? options[0]).value > 1 - DECIDED) return "The game is as good as won.";
  const agreed = isJoker(card.open, game.dice) ? "" : "It is the best for points too.";
  return reason(rating, options, game.rethrows, called(game.names[moverIn(game)])) || agreed;
}
