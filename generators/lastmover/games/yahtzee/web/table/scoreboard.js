// Above the card: everyone's name, total and chance.

import { bold, fill, html, inSlices, update } from "#kit";
import { aimIn, isOver, moverIn, turnIn } from "../model/game.js";
import { BOXES } from "../model/rules.js";
import { totalOf } from "../model/sheet.js";
import { shown } from "../model/wording.js";
import { seatClass } from "./seats.js";

/** @import { Child } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { Loading } from "./loading.js" */

const CAPTIONS = { win: "To win", target: "To beat it", points: "On course for" };

/** About so many letters of names fit across a phone. */
const LETTERS_ACROSS = 32;

/** @param {Game} game How far it has gone, for the corner. */
export const progressOf = (game) =>
  isOver(game) ? "Finished" : `Turn ${turnIn(game)} of ${BOXES.length}`;

export class Scoreboard {
  #totals = html("div", { class: "totals-row" });
  #chance = html("div", { class: "chance", hidden: "" });
  /** @type {Game | undefined} */
  #rated;

  /** @param {Child} corner What stands above the names of the boxes. */
  constructor(corner) {
    const parts = [html("div", { class: "corner" }, corner), this.#totals, this.#chance];
    this.element = html("div", { class: "scoreboard" }, ...parts);
  }

  /** @param {Game} game As it stands. */
  draw(game) {
    const mover = isOver(game) ? -1 : moverIn(game);
    const aim = game.target === undefined ? "" : `, to beat ${game.target}`;
    const tiles = game.order.map((player) =>
      html(
        "p",
        { class: `total ${seatClass(game, player)}`, "aria-current": player === mover },
        html("span", {}, game.names[player] + aim),
        " ",
        bold(totalOf(game.sheets[player])),
      ),
    );
    const longest = Math.max(...game.names.map((name) => name.length));
    this.element.classList.toggle("long-names", longest * tiles.length > LETTERS_ACROSS);
    fill(this.#totals, ...tiles);
    this.element.style.setProperty("--players", `${tiles.length}`);
  }

  /**
   * Show the chances, as soon as the turn has been rated.
   * @param {Game | undefined} game At the moment to judge; nothing, to hide them.
   * @param {Loading} loading Its progress takes their place until the strategy is here.
   * @param {AbortSignal} signal The task's.
   */
  async drawChances(game, { outlook, element }, signal) {
    if (outlook) element.remove();
    else if (element.parentNode !== this.element) this.element.append(element);
    this.#chance.hidden ||= !game;
    if (!outlook || !game) return;
    await inSlices(outlook.prepare(game), signal);
    this.#chance.hidden = false;
    if (game === this.#rated) return;
    this.#rated = game;
    const aim = aimIn(game);
    const [values, exact] = [outlook.values(game), isOver(game) || outlook.rating(game).exact];
    const figures = game.order.map((player) => {
      const figure = shown(values[player], { position: { aim }, exact }, 0);
      const short = figure.replace("under ", "<").replace("over ", ">");
      const name = html("span", { class: "spoken" }, `${game.names[player]} `);
      const part = aim === "points" ? 0 : values[player];
      return update(html("p", {}, name, short), {
        class: seatClass(game, player),
        style: `--part: ${part}`,
      });
    });
    const caption = CAPTIONS[aim] + (exact ? "" : ", about");
    fill(this.#chance, html("p", { class: "caption" }, caption), ...figures);
  }
}
