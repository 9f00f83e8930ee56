// The totals, and between them the bar that shows the reader's chance.

import { bold, html, inSlices } from "#kit";
import { isOver, positionIn } from "../model/game.js";
import { totalOf } from "../model/sheet.js";
import { roughly } from "../model/wording.js";
import { seatClass } from "./scorecard.js";

/** @import { Game } from "../model/game.js" */
/** @import { Loading } from "./loading.js" */

const CAPTIONS = { win: "Your chance", target: "Your chance", points: "On course for" };
/** With no score to beat, the bar is full at this many points. */
const FULL_BAR = 400;

/** @param {Game} game */
const otherSeat = (game) => (game.sheets.length === 2 ? seatClass(game, 1) : "nobody");

export class Scoreboard {
  #names;
  #loading;
  #totals = [html("p"), html("p")];
  #caption = html("p");
  #fill = html("span");
  #bar = html("div", { "aria-hidden": "true" }, this.#fill);
  #chance = html("div", { class: "chance", hidden: "" }, this.#caption, this.#bar);

  /**
   * @param {string[]} names The players'.
   * @param {Loading} loading Its progress takes the bar's place until the strategy is here.
   */
  constructor(names, loading) {
    this.#names = names;
    this.#loading = loading;
    const [mine, theirs] = this.#totals;
    this.element = html(
      "div",
      { class: "scoreboard" },
      mine,
      loading.element,
      this.#chance,
      theirs,
    );
  }

  /** @param {Game} game As it stands. */
  draw(game) {
    const [mine, theirs] = game.sheets.map(totalOf);
    const other = theirs ?? game.target;
    const otherName = theirs === undefined ? "To beat" : this.#names[1];
    this.#totals[0].className = `total ${seatClass(game, 0)}`;
    this.#totals[0].replaceChildren(`${this.#names[0]} `, bold(mine));
    this.#totals[1].className = `total ${otherSeat(game)}`;
    this.#totals[1].replaceChildren(`${otherName} `, bold(other ?? ""));
    this.#totals[1].hidden = other === undefined;
  }

  /**
   * Bring the bar up to date, as soon as the turn has been rated.
   * @param {Game} game As it stands.
   * @param {AbortSignal} signal The task's.
   */
  async drawChance(game, signal) {
    const { outlook, element } = this.#loading;
    if (!outlook) return;
    await inSlices(outlook.prepare(game), signal);
    element.hidden = true;
    this.#chance.hidden = false;
    const position = positionIn(game, 0);
    const value = outlook.value(game);
    const exact = isOver(game) || outlook.rating(game).exact;
    const figure = bold(roughly(value, { position, exact }));
    this.#caption.replaceChildren(`${CAPTIONS[position.aim]} `, figure);
    this.#bar.className = `bar ${otherSeat(game)}`;
    this.#fill.className = seatClass(game, 0);
    const part = position.aim === "points" ? Math.min(1, value / FULL_BAR) : value;
    this.#fill.style.transform = `scaleX(${part})`;
  }
}
