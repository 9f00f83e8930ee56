// What slides over the table to mend a slip.

import { bold, button, html, menu, row } from "#kit";
import { faultIn } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { moverIn } from "../model/game.js";
import { checkCorrection, mayHaveThrownMore } from "../model/mending.js";
import { FACES, JOKER_BONUS, YAHTZEE } from "../model/rules.js";
import { diceOf, jokerBonus, onlyRollFor, scoresIn } from "../model/sheet.js";
import { capital, NAMES, openingOwner, THROWS } from "../model/wording.js";
import { seatClass } from "../table/seats.js";
import { nameOf, pad, scores } from "./pads.js";

/** @import { Cell, Game } from "../model/game.js" */
/** @import { Throw } from "../model/sheet.js" */
/** @import { Actions } from "./pads.js" */

/**
 * @param {Game} game As it stands.
 * @param {Cell} cell A box that was filled in this game.
 * @param {Actions} actions What a pad can do.
 */
export function mendPad(game, cell, { add, point }) {
  const filled = game.sheets[cell.player].boxes[cell.box];
  const { points, throws = [], joker } = filled ?? {};
  const whose = `${openingOwner(game.names[cell.player])} ${NAMES[cell.box]}`;
  /** @param {number} right */
  function correct(right) {
    const fault = faultIn(() => checkCorrection(game, cell, right));
    if (fault) return point({ ...cell, fault });
    add(entry.correct(cell, right), { note: `${whose}: ${points} is changed to ${right}.` });
  }
  const rubOut = () => add(entry.clear(cell), { note: `${whose}: ${points} is rubbed out.` });
  const isFifty = cell.box === YAHTZEE && points;
  const extras = isFifty && jokerBonus(game.sheets[cell.player]);
  let help = throws.length ? " Change a die, or the score?" : " It is filled already. Change it?";
  if (isFifty) help = ` For another Yahtzee, tap the box that it fills: we add the ${JOKER_BONUS}.`;
  const canSay = joker !== undefined && !onlyRollFor(cell.box, points ?? 0);
  const jokerWords = joker ? "It was no extra Yahtzee" : "It was an extra Yahtzee";
  return pad(
    [bold(`${whose}: ${points}${extras ? `, and ${extras} for extra ones` : ""}.`), help],
    seatClass(game, cell.player),
    ...diceMenus(throws, (die) => add(entry.die(cell, die), cell)),
    scores(scoresIn(cell.box), correct, points),
    row(
      mayHaveThrownMore(filled) &&
        button("That was the only throw", () => add(entry.stopped(cell), cell)),
      canSay && button(jokerWords, () => add(entry.joker(cell, !joker))),
    ),
    row(
      button("Move it", () => point({ ...cell, pad: "move" })),
      button("Rub it out", rubOut),
      button("Close", () => point({})),
    ),
  );
}

/**
 * Move a turn to the box that was tapped, or first ask what it scores there.
 * @param {Game} game As it stands.
 * @param {Cell} from Where it is.
 * @param {Cell} to Where it belongs.
 * @param {Actions} actions What a pad can do.
 */
export function moveTo(game, from, to, { add, point }) {
  if (from.player === to.player && from.box === to.box) return point({});
  const [turn, other] = [from, to].map(({ player, box }) => game.sheets[player].boxes[box]);
  const fits = diceOf(turn) || scoresIn(to.box).includes(turn?.points ?? 0);
  if (!fits) return point({ ...from, pad: "move", to });
  add(entry.move(from, to), { note: movedWords(game, from, to, Boolean(other)) });
}

/** @type {(game: Game, from: Cell, to: Cell, swapped: boolean) => string} */
function movedWords(game, from, to, swapped) {
  const [here, there] = [nameOf(game, from), nameOf(game, to)];
  return swapped ? `Swapped ${here} with ${there}.` : `Moved from ${here} to ${there}.`;
}

/**
 * @param {Game} game As it stands.
 * @param {Cell} from A box that is being moved.
 * @param {Cell | undefined} to Where to, if its score cannot go there as it is.
 * @param {Actions} actions What a pad can do.
 */
export function movePad(game, from, to, { add, point }) {
  const cancel = button("Cancel", () => point({}));
  if (!to) {
    const order = `Tap the box where ${nameOf(game, from)} belongs.`;
    return pad([bold(order), " A filled one swaps."], "short", cancel);
  }
  const note = movedWords(game, from, to, Boolean(game.sheets[to.player].boxes[to.box]));
  const keys = scores(scoresIn(to.box), (points) => add(entry.move(from, to, points), { note }));
  return pad(
    [bold(`What does it score in ${nameOf(game, to)}?`)],
    seatClass(game, to.player),
    keys,
    row(cancel),
  );
}

/**
 * Mending the turn that is being played.
 * @param {Game} game As it stands.
 * @param {Actions} actions What a pad can do.
 */
export function dicePad(game, { add, point }) {
  const players = game.order.filter((player) => game.sheets[player].open);
  const whose = menu(players.map(String), (player) => game.names[Number(player)]);
  whose.value = `${moverIn(game)}`;
  whose.addEventListener("input", () => add(entry.turn(Number(whose.value)), { pad: "dice" }));
  const throws = [...game.throws, { dice: game.dice, rethrows: game.rethrows }];
  return pad(
    [bold("Change a die, or whose turn this is.")],
    seatClass(game, moverIn(game)),
    ...diceMenus(throws, (die) => add(entry.die(undefined, die), { pad: "dice" })),
    row(
      html("label", {}, html("span", {}, "Whose turn"), whose),
      button("Close", () => point({})),
    ),
  );
}

/**
 * @param {Throw[]} throws
 * @param {(die: import("../model/mending.js").Die) => void} change
 */
function diceMenus(throws, change) {
  return throws.map(({ dice, rethrows, held }, at) => {
    const which = capital(THROWS[rethrows]);
    const menus = dice.map((face, place) => {
      const die = menu(face ? FACES.map(String) : ["–"]);
      die.value = `${face || "–"}`;
      die.disabled = !face;
      die.classList.toggle("kept", Boolean(held?.[place]));
      die.setAttribute("aria-label", `${which}, die ${place + 1}${held?.[place] ? ", kept" : ""}`);
      die.addEventListener("input", () => change({ at, place, face: Number(die.value) }));
      return die;
    });
    return html("div", { class: "throw" }, html("span", {}, which), ...menus);
  });
}
