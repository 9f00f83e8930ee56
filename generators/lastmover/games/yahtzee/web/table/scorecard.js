// The score card that both pages use: a button for each box, with a column for each player.

import { button, html, shortcuts } from "#kit";
import { isOver, moverIn } from "../model/game.js";
import * as rules from "../model/rules.js";
import {
  bonusInReach,
  cardOf,
  holdsFifty,
  jokerBonus,
  upperBonus,
  upperOf,
} from "../model/sheet.js";
import { capital, NAMES } from "../model/wording.js";

/** @import { Game } from "../model/game.js" */
/** @import { Sheet } from "../model/sheet.js" */

/**
 * The class that gives a player their seat's colour.
 * @param {Game} game The game.
 * @param {number} player 0 for the reader.
 */
export function seatClass({ sheets, first }, player) {
  if (sheets.length === 1) return "lone";
  return player === first ? "starts" : "follows";
}

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

export class Scorecard {
  #names;
  /** @type {HTMLButtonElement[]} */
  #boxes;
  #headings = [0, 1].map(() => html("div", { class: "line top", "aria-hidden": "true" }));
  #bonus = html("div", { class: "line bonus" });

  /**
   * @param {string[]} names The players'.
   * @param {(box: number, column: number) => void} press Called when a box is pressed, with the
   *   player whose cell was under the finger, or -1.
   */
  constructor(names, press) {
    this.#names = names;
    this.#boxes = rules.BOXES.map((_, box) =>
      button("", ({ target }) => {
        const cells = [...this.#boxes[box].querySelectorAll(".cell")];
        press(box, cells.indexOf(/** @type {Element} */ (target)));
      }),
    );
    this.element = html(
      "div",
      { class: "scorecard", role: "group", "aria-label": "Score card" },
      html("div", {}, this.#headings[0], ...this.#boxes.slice(0, 6), this.#bonus),
      html("div", {}, this.#headings[1], ...this.#boxes.slice(6)),
    );
    shortcuts(this.element, { arrowdown: () => this.focus(1), arrowup: () => this.focus(-1) });
  }

  /** @param {number} step Move the focus this many live boxes on, or from elsewhere to the first. */
  focus(step = 1) {
    const live = this.#boxes.filter((box) => !box.disabled);
    const here = live.findIndex((box) => box === document.activeElement);
    live.at((here + step) % live.length)?.focus();
  }

  /**
   * @param {Game} game The game.
   * @param {object} look What else to show.
   * @param {(box: number) => boolean} look.live Whether a box can be pressed.
   * @param {boolean} look.offers Whether each open box shows what the dice would give.
   * @param {number} [look.picked] A box that is chosen, or advised.
   */
  draw(game, { live, offers, picked }) {
    const mover = isOver(game) ? 0 : moverIn(game);
    const moves = offers ? rules.legalMoves(game.sheets[mover].open, game.dice) : [];
    for (const [box, line] of this.#boxes.entries()) {
      const offer = moves.find((move) => move.box === box);
      const marks = game.sheets.map((sheet, player) =>
        offer && player === mover ? offered(offer, sheet) : recorded(sheet, box),
      );
      const { last } = game;
      if (last?.move.box === box) marks[last.player].look += " fresh";
      write(line, [capital(NAMES[box])], this.#cells(game, marks), this.#spoken(NAMES[box], marks));
      line.className = box === picked ? "line picked" : "line";
      line.disabled = !live(box);
    }
    this.#drawBonus(game);
    const names = game.sheets.map((_, player) => ({
      text: this.#names[player],
      said: "",
      look: "",
    }));
    for (const heading of this.#headings) write(heading, [""], this.#cells(game, names), "");
  }

  /** @param {Game} game */
  #drawBonus(game) {
    const marks = game.sheets.map(towardBonus);
    const name = ["Bonus", `at ${rules.GOAL}`];
    write(this.#bonus, name, this.#cells(game, marks), this.#spoken("upper bonus", marks));
    for (const [player, cell] of this.#bonus.querySelectorAll(".cell").entries()) {
      cell.setAttribute("style", `--part: ${cardOf(game.sheets[player]).upper / rules.GOAL}`);
    }
  }

  /**
   * @param {Game} game
   * @param {Mark[]} marks
   */
  #cells(game, marks) {
    return marks.map(({ text, look }, player) => [text, `cell ${seatClass(game, player)} ${look}`]);
  }

  /**
   * @param {string} name
   * @param {Mark[]} marks
   */
  #spoken(name, marks) {
    const scores = marks.map(({ said }, player) => `${this.#names[player]}: ${said}`);
    return [capital(name), ...scores].join(". ");
  }
}

/**
 * Write a line of the card, unless it says that already: most taps change few of them.
 * @param {HTMLElement} line
 * @param {string[]} name With any small print.
 * @param {string[][]} cells The text and class of each.
 * @param {string} spoken What a screen reader says in place of all that.
 */
function write(line, [name, smallPrint], cells, spoken) {
  const contents = JSON.stringify([cells, spoken]);
  if (written.get(line) === contents) return;
  written.set(line, contents);
  const unheard = { "aria-hidden": "true" };
  line.replaceChildren(
    html(
      "span",
      { class: "name", ...unheard },
      name,
      smallPrint ? html("small", {}, smallPrint) : "",
    ),
    ...cells.map(([text, look]) => html("span", { class: look, ...unheard }, text)),
    html("span", { class: "spoken" }, spoken),
  );
}

/** @typedef {{ text: string, said: string, look: string }} Mark A cell: its text, speech and class. */

/** @type {(move: rules.Move, sheet: Sheet) => Mark} */
function offered({ points, joker }, sheet) {
  const extra = joker && holdsFifty(sheet) ? ` and ${rules.JOKER_BONUS} extra` : "";
  const look = points ? "offer" : "offer nothing";
  return { text: `${points}`, said: `would score ${points}${extra}`, look };
}

/** @type {(sheet: Sheet, box: number) => Mark} */
function recorded(sheet, box) {
  if (rules.isOpen(sheet.open, box)) return { text: "", said: "open", look: "open" };
  const points = sheet.boxes[box]?.points;
  if (points === undefined) return { text: "✓", said: "filled", look: "filled" };
  const text = `${points + (box === rules.YAHTZEE ? jokerBonus(sheet) : 0)}`;
  return { text, said: text, look: "filled" };
}

/** @type {(sheet: Sheet) => Mark} */
function towardBonus(sheet) {
  const [text, bonus] = [`${upperOf(sheet)}`, upperBonus(upperOf(sheet))];
  if (bonus) return { text: `+${bonus}`, said: "earned", look: "earned" };
  if (!bonusInReach(cardOf(sheet))) return { text, said: "out of reach", look: "missed" };
  return { text, said: `${text} of ${rules.GOAL}`, look: "" };
}
