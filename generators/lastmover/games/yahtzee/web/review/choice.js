// One choice from a past game, in words.

import { bold, html } from "#kit";
import { aimIn, moverIn, turnIn } from "../model/game.js";
import { pointsLost, whyBetter } from "../model/review/mistakes.js";
import { ALL_OPEN, BOXES, openBoxes, openCount } from "../model/rules.js";
import { NAMES, shown, THROWS, todo } from "../model/wording.js";
import { hand } from "../table/dice.js";

/** @import { Game } from "../model/game.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Decision } from "../model/review/mistakes.js" */

/** @param {Game} game With five dice down. */
export function moment(game) {
  const { open } = game.sheets[moverIn(game)];
  const few = openCount(open) <= BOXES.length / 2;
  const boxes = openBoxes(few ? open : ALL_OPEN - open).map((box) => NAMES[box]);
  const card =
    boxes.length > 0 && html("small", {}, `${few ? "Open" : "Filled"}: ${boxes.join(", ")}.`);
  return html(
    "p",
    { class: "moment" },
    `Turn ${turnIn(game)}, ${THROWS[game.rethrows]} `,
    hand(game.dice),
    card,
  );
}

/**
 * What a choice cost, to follow its subject: "cost 4.2 points on average, and cut…".
 * @param {Decision} decision A mistake.
 * @param {Outlook} outlook The judge.
 */
export function cost(decision, outlook) {
  const { game, options, chosen } = decision;
  const points = pointsLost(decision).toFixed(1);
  const [had, left] = [options[0], chosen].map(({ value }) =>
    shown(value, outlook.rating(game), 1),
  );
  const chance = aimIn(game) === "win" ? "chance of winning" : `chance of beating ${game.target}`;
  const costs = [];
  if (Number(points)) costs.push(`cost ${points} points on average`);
  if (aimIn(game) !== "points" && had !== left)
    costs.push(`cut the ${chance} from ${had} to ${left}`);
  return costs.join(", and ") || "cost a little";
}

/**
 * The better play, and its reason.
 * @param {Decision} decision A mistake.
 * @param {Outlook} outlook The judge.
 */
export function better(decision, outlook) {
  const { choice } = decision.options[0];
  const again = choice.keep?.length ? " and throw again" : "";
  return [bold(`Better: ${todo(choice)}${again}.`), ` ${whyBetter(decision, outlook)}`];
}
