// The steps of a game whose dice the page throws: the reader's throws, and our own turn.

import { Refusal } from "#model/typed.js";
import { nextThrow } from "./challenge.js";
import { entry } from "./entries.js";
import { allDown, heldFor, isOver, moverIn } from "./game.js";

/** @import { Log } from "./log.js" */
/** @import { Outlook } from "./outlook.js" */

/** @param {Log} log A game, in which to throw every die that is not held. */
export function roll(log) {
  if (allDown(log.game)) log.add(entry.keep(log.game.held));
  log.add(nextThrow(log.game));
}

/** @param {Log} log Whether it is our turn in this game, and not the reader's. */
export const isOurTurn = ({ game }) => !isOver(game) && moverIn(game) === 1;

/**
 * Do the next thing that an onlooker would see: throw, set some dice aside, or score.
 * @param {Log} log A game in which it is our turn.
 * @param {Outlook} outlook The player.
 */
export function takeStep(log, outlook) {
  if (!allDown(log.game) || log.latest === "hold") return roll(log);
  const { keep, move } = outlook.options(log.game)[0].choice;
  log.add(move ? entry.score(move.box) : entry.hold(heldFor(log.game, keep)));
}

/**
 * Throw a `Refusal` unless a saved game is one that these steps can have made.
 * @param {Log} log The game.
 */
export function checkPlayed({ entries, games }) {
  const [opening, seed, ...rest] = entries;
  const fair = rest.every((text, at) => {
    if (text.startsWith("dice"))
      return !allDown(games[at + 1]) && text === nextThrow(games[at + 1]);
    if (text.startsWith("hold") && moverIn(games[at + 1])) return text.includes("0");
    return /^(rival|target|hint|hold|keep|score)/.test(text);
  });
  if (!/^players (0|01|10)$/.test(opening) || !seed?.startsWith("seed") || !fair) {
    throw new Refusal("It is damaged.");
  }
}
