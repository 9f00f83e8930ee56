// What slides over the table to write a score, or to answer a question about one.

import { bold, button, html, row } from "#kit";
import { entry } from "../model/entries.js";
import { moverIn } from "../model/game.js";
import { JOKER_BONUS } from "../model/rules.js";
import { holdsFifty, jokerScores, onlyRollFor, scoresIn } from "../model/sheet.js";
import { called, NAMES, owner } from "../model/wording.js";
import { seatClass } from "../table/seats.js";

/** @import { Child } from "#kit" */
/** @import { Cell, Game } from "../model/game.js" */
/** @import { Aside } from "../table/open_game.js" */

/**
 * @typedef {object} Actions
 * @property {(entry: string, after?: Aside) => void} add Adds an entry, and then points at something.
 * @property {(aside: Aside) => void} point Opens another pad; or with nothing, closes this one.
 * @property {(cell: Cell) => void} pick Does what a tap on the card would.
 */

/** @type {(game: Game, cell: Cell) => string} */
export const nameOf = ({ names }, { player, box }) => `${owner(names[player])} ${NAMES[box]}`;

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
 * A button for each of some scores.
 * @param {number[]} offered The scores.
 * @param {(points: number) => void} take Called with one.
 * @param {number} [now] The one that the box holds.
 */
export function scores(offered, take, now) {
  const keys = offered.map((points) =>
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
  const plain = scoresIn(cell.box).filter(
    (points) => !(jokers.includes(points) && onlyRollFor(cell.box, points)),
  );
  /** @param {number} points */
  const kind = (points) => (jokers.includes(points) ? "plain" : undefined);
  const extras = jokers.map((points) =>
    button(`${points}★`, () => add(entry.write(cell, points, "joker")), {
      name: `${points}, as an extra Yahtzee`,
    }),
  );
  const label = html("span", {}, `★ An extra Yahtzee, with ${JOKER_BONUS} more:`);
  return [
    scores(plain, (points) => add(entry.write(cell, points, kind(points)))),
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
