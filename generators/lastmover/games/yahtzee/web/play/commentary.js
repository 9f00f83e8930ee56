// What is said above the dice as a game goes on.

import { bold, html } from "#kit";
import { allDown, isOver, keptIn, positionIn, turnIn } from "../model/game.js";
import { gainOverPoints, reason } from "../model/reasons.js";
import { BOXES, isJoker } from "../model/rules.js";
import { diceOf } from "../model/sheet.js";
import { lastDeed, lastMove, verdict } from "../model/verdict.js";
import * as wording from "../model/wording.js";

/** @import { Child } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */

const ORDINALS = ["Last", "Second", "First"];

/** @param {Game} game */
function lastScore(game) {
  if (!game.last) return "";
  const deed = lastDeed(game);
  return game.last.player
    ? `We threw ${wording.faces(lastDice(game))} and ${deed}. `
    : `You ${deed}. `;
}

/** @param {Game} game The dice that were scored last; or five blanks. */
export const lastDice = ({ last, sheets, dice }) =>
  (last && diceOf(sheets[last.player].boxes[last.box])) ?? dice;

/**
 * On the reader's turn, or at the end.
 * @param {Game} game As it stands.
 * @returns {Child[]}
 */
export function yourTurn(game) {
  if (isOver(game)) {
    return [lastScore(game), html("b", { class: "verdict-line" }, verdict(game))];
  }
  const { card, lead, rivals, aim } = positionIn(game);
  if (!allDown(game)) {
    const finishing = turnIn(game) === BOXES.length && aim !== "points" && !rivals[0]?.card.open;
    const need = finishing && lead <= 0 ? ` You need ${1 - lead}.` : "";
    const turn = `Your turn, ${turnIn(game)} of ${BOXES.length}.${need}`;
    const rival = game.rival?.length === 2 ? ` Try to better ${game.rival.join(" to ")}.` : "";
    return [lastScore(game), bold(turn), need ? "" : rival];
  }
  const thrown = bold(`${ORDINALS[game.rethrows]} throw: ${wording.faces(game.dice)}.`);
  if (isJoker(card.open, game.dice)) return [thrown, " ", wording.jokerRule(card, game.dice[0])];
  const next = game.rethrows
    ? "Tap dice to keep them and roll again, or pick a box."
    : "Pick a box.";
  return [thrown, " ", next];
}

/**
 * On our turn. A screen reader could not keep up with each step, and hears only how the turn
 * ends, and any choice that is not for points.
 * @param {Log} log The game.
 * @param {Outlook | undefined} outlook Our player, once it has arrived.
 * @returns {Child[]}
 */
export function ourTurn({ game, latest }, outlook) {
  if (!allDown(game)) {
    const waiting = outlook ? "" : " We cannot start without the strategy.";
    return [lastScore(game), bold("Our turn."), waiting];
  }
  const { card } = positionIn(game);
  let step = `We throw ${wording.faces(game.dice)}.`;
  if (latest === "hold") step = `We ${wording.todo({ keep: keptIn(game) })}.`;
  else if (isJoker(card.open, game.dice)) step = wording.jokerRule(card, game.dice[0]);
  const plot = outlook && plotOf(game, outlook);
  if (plot) return [bold(`We throw ${wording.faces(game.dice)}. `), plot];
  const thrown = bold(`Our ${ORDINALS[game.rethrows].toLowerCase()} throw.`);
  return [html("span", { "aria-hidden": "true" }, thrown, " ", step)];
}

/**
 * Why we are about to pass up points; empty if we are not.
 * @param {Game} game On our turn.
 * @param {Outlook} outlook Our player.
 */
export function plotOf(game, outlook) {
  if (!allDown(game) || !gainOverPoints(outlook.options(game))) return "";
  return reason(outlook.rating(game), outlook.options(game), game.rethrows, "we");
}

/**
 * What a box is for, and what the dice would get in it.
 * @param {Game} game As it would be, once they were scored there.
 * @returns {Child[]}
 */
export function offer(game) {
  const last = lastMove(game);
  if (!last) return [];
  const { box, points } = last.move;
  const meaning = `${wording.capital(wording.NAMES[box])} ${wording.MEANINGS[box]}. `;
  const deal = (points ? `for ${points}` : "to cross it out") + wording.plusBonuses(last);
  return [meaning, bold(`Press Score ${deal}.`)];
}
