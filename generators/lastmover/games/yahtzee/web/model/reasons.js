// Why one option is better than another; above all, why the best is not the play for points.

import { percents } from "#model/numbers.js";
import {
  after,
  BOXES,
  FACES,
  GOAL,
  isOpen,
  isUpper,
  JOKER_BONUS,
  openCount,
  score,
  sum,
  UPPER_BONUS,
  YAHTZEE,
} from "./rules.js";
import { bonusInReach, scoresIn } from "./sheet.js";
import { movesOn } from "./turn.js";
import { doing, NAMES, todo } from "./wording.js";

/** @import { Option, Rating } from "./judge.js" */
/** @import { Card, Move } from "./rules.js" */

/** The stored means are rounded, so options this close in points are as good as each other. */
const SAME_POINTS = 0.03;
/** A gain in chance below this would not show, and may be no more than the estimate's error. */
const SLIGHT = 0.001;
/** The boxes that pay well, and seldom. */
const LONG_SHOTS = ["four_of_a_kind", "full_house", "large_straight", "yahtzee"];
/** So many of each face make the bonus. */
const PAR = 3;
/** For a box that adds up all five dice. */
const FAIR_SUM = 23;
/** With two players. At a larger table, an underdog has less in proportion. */
const [UNDERDOG, FAVOURITE] = [0.4, 0.6];

/**
 * The option that a player for points would take, unless the best one would do as well.
 * @param {Option[]} options Best first.
 */
export function forPoints(options) {
  const usual = options.reduce((top, option) => (option.points > top.points ? option : top));
  return usual.points - options[0].points > SAME_POINTS ? usual : undefined;
}

/**
 * What the best option gains over the one for points; zero if that is too slight to speak of.
 * @param {Option[]} options Best first.
 */
export function gainOverPoints(options) {
  const gain = forPoints(options)?.cost ?? 0;
  return gain < SLIGHT ? 0 : gain;
}

/**
 * A line on how the best option differs from the one for points; empty if it does not.
 * @param {Rating} rating The turn's.
 * @param {Option[]} options For the dice on show, best first.
 * @param {number} rethrows How many are left.
 * @param {string} who Whose turn it is: "you", "we" or a name.
 */
export function reason(rating, options, rethrows, who = "you") {
  const [best, usual] = [options[0], forPoints(options)];
  if (!usual) return "";
  const opening = `For points ${who} would ${todo(usual.choice)}`;
  if (!gainOverPoints(options)) return `${opening}, which is nearly as good here.`;
  return `${opening}. ${butToWin(rating, best, usual, rethrows)}`;
}

/**
 * Why the play for points is not the best, as a sentence that begins "But".
 * @param {Rating} rating The turn's.
 * @param {Option} best The best option.
 * @param {Option} usual The one for points.
 * @param {number} rethrows How many are left.
 */
export function butToWin(rating, best, usual, rethrows) {
  return `But ${standing(rating, best)}, ${doing(best.choice)} ${virtue(rating, best, usual, rethrows)}.`;
}

/**
 * @param {Rating} rating
 * @param {Option} best
 */
function standing({ position: { card, lead, rivals } }, best) {
  if (rivals.every((rival) => !rival.card.open) && lead <= 0) return `with ${1 - lead} needed`;
  if (best.value < (2 * UNDERDOG) / Math.max(2, rivals.length + 1)) return "as the underdog";
  if (best.value > FAVOURITE) return "as the favourite";
  return openCount(card.open) > 4 ? "in a close game" : "in a close finish";
}

/**
 * What one option does that a worse one does not, to follow "keeping 6 6": "takes a sure 30".
 * @param {Rating} rating The turn's.
 * @param {Option} best The better.
 * @param {Option} usual The worse.
 * @param {number} rethrows How many are left.
 * @param {number} most How many gains of a rethrow may be named.
 */
export function virtue(rating, best, usual, rethrows, most = 1) {
  const [move, other] = [best.choice.move, usual.choice.move];
  if (!move) {
    const endings = likelierEndings(rating, best, usual, rethrows).slice(0, most);
    const free =
      other && isKept(other, best.choice.keep ?? []) ? `cannot lose the ${other.points}, and ` : "";
    return free + (endings.join(", and ") || "gives the better mix of scores");
  }
  const { card } = rating.position;
  const { gain } = after(card, move);
  if (!other) return move.joker ? `takes the joker, for a sure ${gain}` : `takes a sure ${gain}`;
  const more = gain - after(card, other).gain;
  const later = laterGain(card, move, other, best.value);
  return more > 0 ? `banks ${more} more, and ${later}` : later;
}

/**
 * Whether some dice make sure of a score, whatever is thrown beside them.
 * @param {Move} move
 * @param {number[]} keep
 */
function isKept({ box, points }, keep) {
  const fixed = isUpper(box) || BOXES[box] === "small_straight";
  return fixed && points > 0 && score(keep, box) >= points;
}

/**
 * What filling one box does for the rest of the game, that filling another would not.
 * @param {Card} card
 * @param {Move} move
 * @param {Move} other
 * @param {number} chance
 */
function laterGain(card, move, other, chance) {
  const name = NAMES[other.box];
  const next = after(card, move).card;
  const jokers = `a joker worth ${JOKER_BONUS}`;
  if (move.joker && scoresIn(move.box).length === 2) {
    return "spends the joker on a box that is hard to fill without one";
  }
  if (next.fifty && !card.fifty && next.open) return `makes any later five of a kind ${jokers}`;
  if (other.box === YAHTZEE && !other.points && openCount(next.open) > 4) {
    return `keeps alive the hope of a Yahtzee, after which each one more is ${jokers}`;
  }
  const faces = FACES.filter((face) => isOpen(next.open, face - 1));
  const bonusAtStake = card.upper < GOAL && next.upper + (PAR + 1) * sum(faces) >= GOAL;
  if (bonusAtStake && next.upper === GOAL) return "makes sure of the bonus";
  if (bonusAtStake && isUpper(other.box)) return `saves ${name} for a try at the bonus`;
  if (bonusAtStake && isUpper(move.box) && move.points >= PAR * FACES[move.box]) {
    return `keeps up the pace for the bonus while saving ${name}`;
  }
  if (isUpper(other.box)) return `saves ${name}, which nearly always pays something`;
  if (chance < UNDERDOG && LONG_SHOTS.includes(BOXES[other.box])) {
    return `keeps alive the hope of a ${name}`;
  }
  const safety = chance > UNDERDOG && BOXES[other.box] === "chance";
  return safety ? "saves Chance as a safety net" : `saves ${name} for later`;
}

/**
 * The ends to the turn that do most to make a rethrow better, in words: good ones that it makes
 * likelier, and bad ones that it makes rarer.
 * @param {Rating} rating
 * @param {Option} best
 * @param {Option} usual
 * @param {number} rethrows
 */
function likelierEndings({ played, position }, best, usual, rethrows) {
  const [ours, theirs] = [best, usual].map(({ choice }) => played.chances(choice, rethrows));
  const moves = movesOn(position.card.open);
  /** @param {Move} move */
  const merit = (move) => played.worth({ move }, 0) - played.worth(usual.choice, rethrows);

  /**
   * The chance of some moves after each option, and what the difference is worth.
   * @param {(move: Move) => boolean} among
   * @param {boolean} jokers Whether the worth is that of the jokers among them, or of the rest.
   */
  function compared(among, jokers) {
    let [chance, usually, gain] = [0, 0, 0];
    for (const [at, move] of moves.entries()) {
      if (!among(move)) continue;
      chance += ours[at];
      usually += theirs[at];
      if (move.joker === jokers) gain += (ours[at] - theirs[at]) * merit(move);
    }
    return { chance, usually, gain };
  }

  /**
   * A move, with those in its box that are better still if it is good, or worse still if it is bad.
   * @param {Move} edge
   */
  function ending(edge) {
    const way = merit(edge) > 0 ? 1 : -1;
    /** @param {Move} move */
    const among = ({ box, points }) => box === edge.box && way * (points - edge.points) >= 0;
    return {
      way,
      box: edge.box,
      words: way < 0 ? bad(position.card, edge) : good(position.card, edge),
      ...compared(among, false),
    };
  }

  const worth = position.card.fifty ? `worth ${JOKER_BONUS} extra` : "which fits a lower box";
  const words = `a joker (five of a kind, ${worth})`;
  const joker = { way: 1, box: YAHTZEE, words, ...compared((move) => move.joker, true) };
  const found = moves
    .filter(
      (move, at) => (ours[at] || theirs[at]) && (merit(move) > 0 ? move.points : isPoor(move)),
    )
    .map(ending)
    .concat(joker.gain > 0 ? joker : [])
    .filter((each) => each.way * (each.chance - each.usually) > SLIGHT)
    .sort((a, b) => b.gain - a.gain);
  return found
    .filter((each, at) => found.findIndex(({ box }) => box === each.box) === at)
    .filter(({ gain }, at) => !at || gain > found[0].gain / 3)
    .map((each) => {
      const [chance, usually] = percents([each.chance, each.usually].map(tidy), 0);
      const change = each.way < 0 ? "cuts the risk" : "lifts the chance";
      return `${change} of ${each.words} from ${usually} to ${chance}`;
    });
}

/** @param {Move} move Whether anyone would call it a poor score for its box. Any other is no "risk". */
function isPoor({ box, points }) {
  if (isUpper(box)) return points < PAR * FACES[box];
  return points < (scoresIn(box).length === 2 ? 1 : FAIR_SUM);
}

/** @param {number} chance Without the noise that would keep it from being 1. */
const tidy = (chance) => Number(chance.toFixed(10));

/**
 * @param {Card} card
 * @param {Move} edge It, or less in its box.
 */
function bad(card, edge) {
  const { box, points } = edge;
  const words = points ? `${points} or less in ${NAMES[box]}` : `crossing out ${NAMES[box]}`;
  const losesBonus = bonusInReach(card) && !bonusInReach(after(card, edge).card);
  return losesBonus ? `losing the bonus (${words})` : words;
}

/**
 * @param {Card} card
 * @param {Move} edge It, or more in its box.
 */
function good(card, edge) {
  const { box, points } = edge;
  const scores = scoresIn(box);
  if (scores.length === 2) return `a ${NAMES[box]}`;
  const words = `scoring ${points}${points < Math.max(...scores) ? " or more" : ""} in ${NAMES[box]}`;
  const earnsBonus = isUpper(box) && after(card, edge).gain === points + UPPER_BONUS;
  return earnsBonus ? `the bonus (${words})` : words;
}
