// One player's part of a review: how their chance swung, their dice, and their choices.

import { html } from "#kit";
import { counted } from "#model/numbers.js";
import { aimIn, turnIn } from "../model/game.js";
import { reason } from "../model/reasons.js";
import { decisionAt } from "../model/review/turns.js";
import { totalOf } from "../model/sheet.js";
import {
  called,
  done,
  doneWithBonuses,
  openingOwner,
  owner,
  roughly,
  signed,
} from "../model/wording.js";
import { seatClass } from "../table/seats.js";
import { better, cost, moment } from "./choice.js";
import { courseChart } from "./course.js";

/** @import { Game } from "../model/game.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Account, Review } from "../model/review/review.js" */

const MISTAKES_SHOWN = 3;

/** @param {Game} game */
const subjectIn = (game) => (aimIn(game) === "points" ? "likely score" : "chance");

/**
 * @param {Game} game A finished game.
 * @param {Review} review Its review.
 * @param {number} player Whose part to show.
 * @param {Outlook} outlook The judge.
 */
export function playerReview(game, review, player, outlook) {
  const [name, account] = [game.names[player], review.accounts[player]];
  const worst = account.mistakes.slice(0, MISTAKES_SHOWN);
  const items = worst.map((mistake) => {
    const decision = decisionAt(review.turns, player, mistake, outlook);
    const deed = `${name} ${done(decision.chosen.choice)}. That ${cost(decision, outlook)}. `;
    return html("li", {}, moment(decision.game), html("p", {}, deed, ...better(decision, outlook)));
  });
  const judged = account.whole.turns + account.partTurns;
  const faultless = "None that we can find. We would have played those dice no better.";
  return html(
    "div",
    { class: seatClass(game, player) },
    html("h2", {}, `${openingOwner(name)} ${subjectIn(game)}, turn by turn`),
    courseChart(
      game,
      review,
      player,
      worst.map(({ box }) => box),
    ),
    html("p", {}, biggestSwing(game, review, player)),
    judged > 0 && html("h2", {}, "Dice or choices?"),
    judged > 0 && accounts(game, review, player),
    html(
      "p",
      {},
      limits(name, account, review.turns.filter((turn) => turn.player === player).length),
    ),
    judged > 0 && html("h2", {}, `${openingOwner(name)} costliest choices`),
    items.length > 1 &&
      aimIn(game) !== "points" &&
      html("p", { class: "so-far" }, "Those that cost the most chance come first."),
    judged > 0 && (items.length ? html("ol", {}, ...items) : html("p", {}, faultless)),
  );
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {number} player
 */
function biggestSwing(game, { course, turns }, player) {
  const swings = turns.map((_, at) => Math.abs(course[at + 1][player] - course[at][player]));
  const at = swings.indexOf(Math.max(...swings));
  if (at < 0) return "";
  const { box, filled, before, after, player: mover } = turns[at];
  const gain = totalOf(after.sheets[mover]) - totalOf(before.sheets[mover]);
  const deed = doneWithBonuses({ move: { box, points: filled.points ?? 0, joker: false }, gain });
  const aim = aimIn(game);
  const [from, to] = [at, at + 1].map((moment) =>
    roughly(course[moment][player], {
      position: { aim },
      exact: aim === "points" || moment === turns.length,
    }),
  );
  return (
    `The biggest swing was in turn ${turnIn(before)}, when ${called(game.names[mover])} ${deed}. ` +
    `${openingOwner(game.names[player])} ${subjectIn(game)} went from ${from} to ${to}.`
  );
}

/**
 * What could not be judged, and what was not the player's own work.
 * @param {string} name
 * @param {Account} account
 * @param {number} turns
 */
function limits(name, { whole, partTurns, advisedTurns }, turns) {
  const blind = turns - whole.turns - partTurns;
  if (blind === turns) {
    return `None of ${owner(name)} dice were entered, so we cannot judge the choices, or find a better play.`;
  }
  const lines = [
    blind &&
      `No dice were entered for ${blind} of ${owner(name)} ${turns} turns, so those are not judged.`,
    partTurns &&
      `In ${counted(partTurns, "turn")} only some throws were entered, and only the choices made on those are judged.`,
    advisedTurns && `Advice was on show in ${counted(advisedTurns, "turn")}.`,
  ];
  return lines.filter(Boolean).join(" ");
}

/**
 * A sum that leads from the best player's average to this score.
 * @param {Game} game
 * @param {Review} review
 * @param {number} player
 */
function accounts(game, review, player) {
  const { start, parts } = inWholePoints(review.accounts[player], totalOf(game.sheets[player]));
  /** @type {[string, number][]} */
  const named = [
    ["Luck of the dice", parts.luck],
    ["Lost by choices", parts.choices],
    ["Playing to win", parts.tactics],
    ["Dice not entered", parts.unjudged],
  ];
  const changes = named.filter(([, change], at) => at < 2 || change);
  const largest = Math.max(1, ...changes.map(([, change]) => Math.abs(change)));

  /** @type {(name: string, figure: string | number, change?: number) => HTMLElement} */
  function line(name, figure, change = 0) {
    const bar = html("span", { class: change < 0 ? "down" : "up" });
    bar.style.width = `${(50 * Math.abs(change)) / largest}%`;
    const drawn = html("td", { class: change ? "swing" : "" }, bar);
    return html("tr", {}, html("th", { scope: "row" }, name), drawn, html("td", {}, figure));
  }
  const joined = game.sheets[player].boxes.some((filled) => filled?.time === 0);
  const lines = [
    line("Perfect average", start),
    ...changes.map(([name, change]) => line(name, signed(change, 0), change)),
    line("Score", totalOf(game.sheets[player])),
  ];
  const spent =
    "The best chance of winning can cost points. Those are under “Playing to win”, and are no mistake.";
  return html(
    "div",
    {},
    html(
      "p",
      {},
      `${joined ? "From where you joined, perfect" : "Perfect"} play averages ${start}. This is what made the difference.`,
    ),
    html("table", { class: "accounts" }, html("tbody", {}, ...lines)),
    parts.tactics !== 0 && html("p", { class: "so-far" }, spent),
  );
}

/**
 * An account in whole points that add up. The dice take up the rounding, or what was not judged does.
 * @param {Account} account One player's.
 * @param {number} score Their final score.
 */
export function inWholePoints(account, score) {
  const [start, luck, choices, tactics, unjudged] = [
    account.start,
    account.luck,
    account.choices,
    account.tactics,
    account.unjudged,
  ].map(Math.round);
  const rest = score - start - luck - choices - tactics - unjudged;
  const parts = account.unjudged
    ? { luck, unjudged: unjudged + rest }
    : { luck: luck + rest, unjudged };
  return { start, parts: { ...parts, choices, tactics } };
}

/**
 * The computer's part, in a game against it.
 * @param {Review} review The game's.
 * @param {Outlook} outlook The judge.
 */
export function computerReview({ plots }, outlook) {
  const [best, ...rest] = plots.filter(({ player }) => player === 1).map(({ game }) => game);
  const heading = html("h2", {}, "How we played to win");
  if (!best) {
    const words = "We watched your card, but this time the play for points was always good enough.";
    return [heading, html("p", {}, words)];
  }
  const times = rest.length ? `${rest.length + 1} times. This mattered most:` : "once:";
  return [
    heading,
    html("p", {}, `We watched your card, and gave up points for a better chance ${times}`),
    moment(best),
    html("p", {}, reason(outlook.rating(best), outlook.options(best), best.rethrows, "we")),
  ];
}
