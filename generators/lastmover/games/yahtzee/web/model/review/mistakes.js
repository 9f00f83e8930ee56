// What was wrong with a choice: its cost, its kind, and why another was better.

import { aimIn } from "../game.js";
import { butToWin, forPoints, virtue } from "../reasons.js";
import { BOXES } from "../rules.js";

/** @import { Game } from "../game.js" */
/** @import { Option } from "../judge.js" */
/** @import { Outlook } from "../outlook.js" */

/** @typedef {{ game: Game, options: Option[], chosen: Option }} Decision */

export const KINDS = {
  points: "playing for points when the score called for something else",
  joker: "passing up a joker, or the chance of one",
  early: "stopping when another throw was better",
  late: "throwing again when it was better to score",
  many: "keeping too many dice",
  few: "keeping too few dice",
  keep: "keeping the wrong dice",
  chance: "using up Chance too soon",
  zero: "crossing out the wrong box",
  box: "scoring in the wrong box",
};

/** In ranking mistakes, a point weighs as much as this chance. So a lost game still has its worst. */
const A_POINT = 0.001;
/** Anything less is no more than the error of an estimate, or a third of a point. */
const SMALLEST = { chance: 0.002, points: 0.3 };

/** @param {Decision} decision The points that it gave away, on average, beside the best play. */
export const pointsLost = ({ options, chosen }) => Math.max(0, options[0].points - chosen.points);

/** @param {Decision} decision The chance that it gave away. */
const chanceLost = ({ game, chosen }) => (aimIn(game) === "points" ? 0 : chosen.cost);

/** @param {Decision} decision How bad it was, to rank it among others; 0 if it was no mistake. */
export function weightOf(decision) {
  const [chance, points] = [chanceLost(decision), pointsLost(decision)];
  return chance < SMALLEST.chance && points < SMALLEST.points ? 0 : chance + A_POINT * points;
}

/**
 * Why the best option was better than the one that was taken, in a sentence or two.
 * @param {Decision} decision A mistake.
 * @param {Outlook} outlook The judge.
 */
export function whyBetter({ game, options, chosen }, outlook) {
  const rating = outlook.rating(game);
  if (chosen === forPoints(options)) {
    return `What was chosen is best for points. ${butToWin(rating, options[0], chosen, game.rethrows)}`;
  }
  return `That ${virtue(rating, options[0], chosen, game.rethrows, 2)}.`;
}

/**
 * @param {Decision} decision A mistake.
 * @param {Outlook} outlook The judge.
 * @returns {keyof typeof KINDS}
 */
export function kindOf(decision, outlook) {
  const { game, options, chosen } = decision;
  const [best, { keep, move }] = [options[0].choice, chosen.choice];
  if (chosen === forPoints(options)) return "points";
  const gain = virtue(outlook.rating(game), options[0], chosen, game.rethrows);
  if (/(the|of a) joker/.test(gain)) return "joker";
  if (move && best.keep) return "early";
  if (move && BOXES[move.box] === "chance") return "chance";
  if (move) return move.points ? "box" : "zero";
  if (best.move) return "late";
  if (includes(keep, best.keep)) return "many";
  return includes(best.keep, keep) ? "few" : "keep";
}

/** @type {(dice: number[], part: number[]) => boolean} */
function includes(dice, part) {
  /** @type {(some: number[], face: number) => number} */
  const count = (some, face) => some.filter((die) => die === face).length;
  return part.every((face) => count(part, face) <= count(dice, face));
}
