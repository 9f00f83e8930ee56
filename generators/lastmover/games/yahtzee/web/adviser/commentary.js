// What the score pad says under the card.

import { bold } from "#kit";
import { allDown, isOver, moverIn, positionIn, turnIn } from "../model/game.js";
import { optionKeeping } from "../model/outlook.js";
import { after, BOXES, isJoker } from "../model/rules.js";
import { totalOf } from "../model/sheet.js";
import { movesOn } from "../model/turn.js";
import { lastDeed, verdict } from "../model/verdict.js";
import {
  capital,
  doing,
  faces,
  jokerRule,
  listed,
  NAMES,
  openingOwner,
  owner,
} from "../model/wording.js";
import { advice } from "../table/advice.js";
import { worth } from "./options.js";

/** @import { Child } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Way } from "../model/saved/record.js" */

/**
 * @param {Log} log The game, as it stands.
 * @param {Way} way How it is being kept.
 * @param {Outlook | undefined} outlook The judge, if advice is to be given and is ready.
 * @returns {Child[]}
 */
export function commentary({ game, latest }, way, outlook) {
  const scored = game.last ? `${game.names[game.last.player]} ${lastDeed(game)}. ` : "";
  if (isOver(game)) return [scored, bold(verdict(game))];
  const turn = bold(`${openingOwner(game.names[moverIn(game)])} turn.`);
  if (way === "scores")
    return [scored, turn, lastTurn(game) || (scored ? "" : " Tap the box to fill.")];
  if (!allDown(game)) return prompt(game, scored, turn);
  const { card } = positionIn(game);
  const joker = isJoker(card.open, game.dice) ? ` ${jokerRule(card, game.dice[0])}` : "";
  if (outlook)
    return latest === "hold" ? ownChoice(game, outlook) : [...advice(game, outlook), joker];
  if (way === "advice") return [`The advice is on its way. You can keep score without it.${joker}`];
  if (!game.rethrows) return [turn, joker || " Tap the box that was chosen."];
  return [
    turn,
    joker || " Tap the dice that are kept, then tap in the new ones. Or tap a box to score.",
  ];
}

/** @param {Game} game What the last to throw needs, if they are behind and it can be done. */
function lastTurn(game) {
  const { aim, card, lead, rivals } = positionIn(game);
  const last = turnIn(game) === BOXES.length && rivals.every((rival) => !rival.card.open);
  if (!last || aim === "points" || lead > 0) return "";
  const inReach = movesOn(card.open).some((move) => lead + after(card, move).gain > 0);
  return inReach ? ` It takes ${1 - lead} to win.` : "";
}

/**
 * @param {Game} game
 * @param {string} scored
 * @param {Child} turn
 */
function prompt(game, scored, turn) {
  const { dice, held } = game;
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
  return [scored, turn, `${lastTurn(game)} Tap in the first throw, or just tap a box.`];
}

/**
 * What the dice that the reader has marked are worth.
 * @param {Game} game
 * @param {Outlook} outlook
 */
function ownChoice(game, outlook) {
  const options = outlook.options(game);
  const option = optionKeeping(options, game);
  if (!option) return ["All five dice are kept. Tap a box to score them, or a die to let it go."];
  const figure = worth(option, options[0], outlook.rating(game));
  const choice = bold(`${capital(doing(option.choice))}: ${figure}.`);
  return [choice, " Tap dice to change that, then press Rethrow."];
}

/**
 * What an undo has done to the cards; empty if nothing.
 * @param {Game} from The game before it.
 * @param {Game} to The game after it.
 */
export function undoneWords(from, to) {
  const changes = to.sheets.flatMap((sheet, player) => {
    const [old, whose] = [from.sheets[player], owner(to.names[player])];
    const boxes = sheet.boxes.flatMap((filled, box) =>
      filled?.points === old.boxes[box]?.points
        ? []
        : `${whose} ${NAMES[box]} to ${filled?.points ?? "empty"}`,
    );
    return boxes.length || totalOf(sheet) === totalOf(old)
      ? boxes
      : `${whose} total to ${totalOf(sheet)}`;
  });
  return changes.length ? `Put back: ${listed(changes)}.` : "";
}
