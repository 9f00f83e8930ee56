// The best few options, as buttons that take them.

import { bold, button, html, joined } from "#kit";
import { entry } from "../model/entries.js";
import { heldFor } from "../model/game.js";
import { forPoints } from "../model/reasons.js";
import { JOKER_BONUS } from "../model/rules.js";
import { capital, shown, todo } from "../model/wording.js";

/** @import { Game } from "../model/game.js" */
/** @import { Option, Rating } from "../model/judge.js" */
/** @import { Outlook } from "../model/outlook.js" */

/** Options that differ by less than this differ only by noise. */
const NO_COST = 1e-9;
const UNITS = { win: " to win", target: " to beat it", points: " on average" };

/**
 * The best three; but the play for points is always among them.
 * @param {Game} game With five dice down.
 * @param {Outlook} outlook The judge.
 * @param {(entry: string) => void} add Takes an option.
 */
export function optionButtons(game, outlook, add) {
  const [rating, options] = [outlook.rating(game), outlook.options(game)];
  const [few, usual] = [options.slice(0, 3), forPoints(options)];
  if (usual && !few.includes(usual)) few[2] = usual;
  return few.map((option, rank) => {
    const { keep, move } = option.choice;
    const take = () => add(move ? entry.score(move.box) : entry.keep(heldFor(game, keep)));
    const extra = move?.joker && rating.position.card.fifty ? ` +${JOKER_BONUS}` : "";
    const cost = html("small", {}, worth(option, options[0], rating));
    const words = joined(bold(capital(todo(option.choice)), extra), " ", cost);
    return button(words, take, { look: rank ? undefined : "main" });
  });
}

/**
 * An option's chance, and how it stands to the best if the figures do not show that.
 * @param {Option} option The option.
 * @param {Option} best The best one.
 * @param {Rating} rating Their turn's.
 */
export function worth(option, best, rating) {
  const [value, top] = [option, best].map((each) => shown(each.value, rating, 1));
  if (option === best || value !== top) return value + UNITS[rating.position.aim];
  return `${value}, ${option.cost < NO_COST ? "as good" : "a bit less"}`;
}
