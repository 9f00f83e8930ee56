// A finished game, gone through again from its cards as they now stand, with every slip mended.

import { moverIn, NEW_TURN } from "../game.js";
import { mayHaveThrownMore } from "../mending.js";
import { optionKeeping } from "../outlook.js";
import { asJoined, withBox } from "../sheet.js";

/** @import { Game } from "../game.js" */
/** @import { Option } from "../judge.js" */
/** @import { Outlook } from "../outlook.js" */
/** @import { Filled } from "../sheet.js" */
/** @import { Decision } from "./mistakes.js" */

/** @typedef {{ player: number, box: number, filled: Filled, before: Game, after: Game }} PastTurn */

/**
 * A choice that a player had.
 * @typedef {object} Moment
 * @property {Game} game With the dice down.
 * @property {Option[]} options Best first.
 * @property {Option} [chosen] Nothing, if a mend has left a box that the rules would not allow.
 * @property {boolean} follows Whether it is known how the dice came to lie so.
 */

/**
 * Every turn since the game was begun or joined, round by round.
 * @param {Game} game A finished game.
 * @returns {PastTurn[]}
 */
export function turnsOf(game) {
  const waiting = game.sheets.map(({ boxes }) =>
    boxes
      .flatMap((filled, box) => (filled?.time ? { filled, box } : []))
      .sort((a, b) => a.filled.time - b.filled.time),
  );
  const sheets = game.sheets.map(asJoined);
  /** @type {Game} */
  let before = { ...game, ...NEW_TURN, sheets, last: undefined };
  return waiting.flat().map(() => {
    const player = moverIn(before);
    const [{ filled, box }] = waiting[player].splice(0, 1);
    const next = before.sheets.map((old, at) => (at === player ? withBox(old, box, filled) : old));
    const turn = { player, box, filled, before, after: { ...before, sheets: next } };
    before = turn.after;
    return turn;
  });
}

/**
 * The choices of a turn, as far as its dice were entered.
 * @param {PastTurn} turn The turn.
 * @param {Outlook} outlook The judge.
 * @returns {Moment[]}
 */
export function momentsOf({ box, filled, before }, outlook) {
  const { throws = [] } = filled;
  return throws.map(({ dice, rethrows, held }, at) => {
    let game = { ...before, dice, rethrows };
    // Some people enter only the dice that they end with. They are not blamed for stopping.
    const unsure = before.seed === undefined && mayHaveThrownMore(filled);
    if (unsure && outlook.options(game)[0].choice.keep) game = { ...game, rethrows: 0 };
    const options = outlook.options(game);
    const chosen = held
      ? optionKeeping(options, { dice, held })
      : options.find(({ choice }) => choice.move?.box === box);
    const follows = game.rethrows === (at ? throws[at - 1].rethrows - 1 : 2);
    return { game, options, chosen, follows };
  });
}

/**
 * A choice that a review has found.
 * @param {PastTurn[]} turns Its game's.
 * @param {number} player Whose it was.
 * @param {{ box: number, at: number }} place The box that its turn filled, and its throw.
 * @param {Outlook} outlook The judge.
 */
export function decisionAt(turns, player, { box, at }, outlook) {
  const [turn] = turns.filter((each) => each.player === player && each.box === box);
  return /** @type {Decision} */ (momentsOf(turn, outlook)[at]);
}
