// What slides over the table to write a score, mend one, or answer a question.

import { bold, button, html, menu, row } from "#kit";
import { faultIn } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { moverIn } from "../model/game.js";
import { checkCorrection, mayHaveThrownMore } from "../model/mending.js";
import { FACES, JOKER_BONUS, YAHTZEE } from "../model/rules.js";
import {
  diceOf,
  holdsFifty,
  jokerBonus,
  jokerScores,
  onlyRollFor,
  scoresIn,
} from "../model/sheet.js";
import { called, capital, NAMES, openingOwner, owner, THROWS } from "../model/wording.js";
import { seatClass } from "../table/seats.js";

/** @import { Child } from "#kit" */
/** @import { Cell, Game } from "../model/game.js" */
/** @import { Throw } from "../model/sheet.js" */
/** @import { Aside } from "../table/open_game.js" */

/**
 * @typedef {object} Actions
 * @property {(entry: string, after?: Aside) => void} add Adds an entry, and then points at something.
 * @property {(aside: Aside) => void} point Opens another pad; or with nothing, closes this one.
 * @property {(cell: Cell) => void} pick Does what a tap on the card would.
 */

/** @type {(game: Game, cell: Cell) => string} */
const nameOf = ({ names }, { player, box }) => `${owner(names[player])} ${NAMES[box]}`;

/**
 * @param {Child[]} question What it asks.
 * @param {string} look Its class.
 * @param {Child[]} parts The rest.
 */
export function pad(question, look, ...parts) {
  const heading = html("p", {}, ...question);
  const marks = { role: "group", "aria-label": heading, tabindex: -1, "data-first": true };
  return html("div", { class: `pad ${look}`, ...marks }, heading, ...parts);
}

/**
 * @param {number} box
 * @param {(points: number) => void} take
 * @param {number} [now]
 */
function scores(box, take, now) {
  const keys = scoresIn(box).map((points) =>
    button(points, () => take(points), { look: points === now ? "main" : undefined }),
  );
  return html("div", { class: "scores" }, ...keys);
}

/**
 * The scores for an open box. An extra Yahtzee has its own buttons, so that nothing need be asked.
 * @param {Game} game
 * @param {Cell} cell
 * @param {Actions["add"]} add
 */
function newScores(game, cell, add) {
  const sheet = game.sheets[cell.player];
  const jokers = holdsFifty(sheet) ? [...new Set(jokerScores(sheet, cell.box))] : [];
  /** @param {number} points */
  const kind = (points) =>
    jokers.includes(points) && !onlyRollFor(cell.box, points) ? "plain" : undefined;
  const extras = jokers.map((points) =>
    button(points, () => add(entry.write(cell, points, "joker")), {
      name: `${points}, as an extra Yahtzee`,
    }),
  );
  const label = html("span", {}, `Or if it was an extra Yahtzee, worth ${JOKER_BONUS} more:`);
  return [
    scores(cell.box, (points) => add(entry.write(cell, points, kind(points)))),
    jokers.length > 0 &&
      html("div", { class: "jokers" }, label, html("div", { class: "scores" }, ...extras)),
  ];
}

/**
 * @param {Game} game As it stands.
 * @param {Cell} cell An open box, on any card.
 * @param {Actions} actions What a pad can do.
 */
export function writePad(game, cell, { add, point, pick }) {
  const own = { player: moverIn(game), box: cell.box };
  const [name, mover] = [cell, own].map(({ player }) => game.names[player]);
  const keys = newScores(game, cell, add);
  const cancel = button("Cancel", () => point({}));
  const look = seatClass(game, cell.player);
  if (cell.player === own.player) {
    return pad(
      [bold(`What did ${called(name)} score in ${NAMES[cell.box]}?`)],
      look,
      ...keys,
      row(cancel),
    );
  }
  const isOpen = !game.sheets[own.player].boxes[cell.box];
  const instead = isOpen && button(`No, ${nameOf(game, own)}`, () => pick(own), { look: "main" });
  const warning = html("b", { class: "warning" }, `It is ${owner(mover)} turn.`);
  const question = ` Write in ${nameOf(game, cell)} anyway? ${mover} will still be next.`;
  return pad([warning, question], look, ...keys, row(instead, cancel));
}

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
    scores(cell.box, correct, points),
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
  const keys = scores(to.box, (points) => add(entry.move(from, to, points), { note }));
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

/**
 * The question that a total is waiting for, with a button for each answer.
 * @param {Game} game As it stands.
 * @param {{ player: number, box?: number }} doubt What `doubtIn` gives.
 * @param {Actions} actions What a pad can do.
 * @param {() => void} undo Goes back.
 */
export function doubtPad(game, { player, box }, { add }, undo) {
  const [{ boxes, ticks }, whose] = [game.sheets[player], owner(game.names[player])];
  const meaning =
    " That is five of a kind, thrown after the Yahtzee box was filled." +
    ` It earns ${JOKER_BONUS} if that box holds 50.`;
  /** @type {(question: string, answers: HTMLElement[]) => HTMLElement} */
  const asking = (question, answers) =>
    pad(
      [bold(question), meaning],
      seatClass(game, player),
      html("div", { class: "scores" }, ...answers),
      row(button("Undo", undo)),
    );
  if (box === undefined) {
    const counts = ticks.jokers.map((count) =>
      button(count, () => add(entry.jokers(player, count))),
    );
    return asking(`How many of ${whose} ticked boxes were an extra Yahtzee?`, counts);
  }
  const answers = [false, true].map((joker) =>
    button(joker ? "Yes" : "No", () => add(entry.joker({ player, box }, joker))),
  );
  return asking(`Was ${whose} ${boxes[box]?.points} in ${NAMES[box]} an extra Yahtzee?`, answers);
}
