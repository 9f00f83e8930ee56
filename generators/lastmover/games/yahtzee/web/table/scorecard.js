// The score card: a row for each box, and in it a button for each player.
// It is one grid, which a style sheet folds into two halves where the dice need the room.

import { button, fill, html, shortcuts, update } from "#kit";
import { isOver, moverIn } from "../model/game.js";
import * as rules from "../model/rules.js";
import * as sheets from "../model/sheet.js";
import { capital, NAMES } from "../model/wording.js";
import { seatClass } from "./seats.js";

/** @import { Cell, Game } from "../model/game.js" */
/** @import { Sheet } from "../model/sheet.js" */

/** @typedef {{ text: string, said: string, look: string }} Mark A cell: its text, speech and class. */

const UPPER = rules.FACES.length;
/** Folded, the card has room for so many players side by side. With more it shows only the mover. */
export const SIDE_BY_SIDE = 2;

export class Scorecard {
  #press;
  /** The players that it was built for. */
  #seating = "";
  /** @type {(Cell & { element: HTMLElement })[]} */
  #cells = [];
  /** @type {{ player: number, element: HTMLElement }[]} */
  #bonuses = [];
  /** @type {{ player: number, element: HTMLElement }[]} */
  #headings = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #written = new WeakMap();
  #mover = 0;
  element = html("div", { class: "scorecard", role: "group", "aria-label": "Score card" });

  /** @param {(cell: Cell) => void} [press] Called for a cell. The name of a box means the mover's. */
  constructor(press) {
    this.#press = press;
    const across = () => this.#onShow().length / rules.BOXES.length;
    shortcuts(this.element, {
      arrowleft: () => this.#moveFocus(-1),
      arrowright: () => this.#moveFocus(1),
      arrowup: () => this.#moveFocus(-across()),
      arrowdown: () => this.#moveFocus(across()),
    });
  }

  /** Put the focus on the mover's first open box. */
  focus() {
    this.element.querySelector("button[tabindex='0']")?.closest("button")?.focus();
  }

  /**
   * @param {Game} game The game.
   * @param {object} look What else to show.
   * @param {boolean} [look.offers] Whether the mover's open boxes show what the dice would give.
   * @param {Cell} [look.picked] A cell that is chosen, or advised.
   */
  draw(game, { offers, picked } = {}) {
    if (this.#seating !== JSON.stringify([game.order, game.names])) this.#build(game);
    const mover = (this.#mover = isOver(game) ? -1 : moverIn(game));
    const crowded = game.sheets.length > SIDE_BY_SIDE;
    /** @param {number} player */
    const column = (player) => {
      const turn = player === mover ? "mover" : crowded && "away";
      return `${seatClass(game, player)} ${turn || ""}`;
    };
    const moves = offers ? rules.legalMoves(game.sheets[mover].open, game.dice) : [];
    const stop = this.#cells.find(
      ({ player, box }) => player === mover && !game.sheets[mover].boxes[box],
    );
    for (const cell of this.#cells) {
      const { player, box, element } = cell;
      /** @param {Cell | undefined} other */
      const isThis = (other) => other?.player === player && other.box === box;
      const offer = player === mover && moves.find((move) => move.box === box);
      const sheet = game.sheets[player];
      const { text, said, look } = offer ? offered(offer, sheet) : recorded(sheet, box);
      const marks = [isThis(picked) && "picked", isThis(game.last) && "fresh"].filter(Boolean);
      this.#write(element, text, {
        class: ["cell", column(player), look, ...marks].join(" "),
        "aria-label": `${capital(NAMES[box])}, ${game.names[player]}: ${said}`,
        tabindex: this.#press && (cell === (stop ?? this.#cells[0]) ? 0 : -1),
      });
    }
    for (const { player, element } of this.#bonuses) {
      const { text, said, look } = towardBonus(game.sheets[player]);
      const label = `Upper bonus, ${game.names[player]}: ${said}`;
      this.#write(element, text, { class: `bonus ${column(player)} ${look}`, "aria-label": label });
      element.style.setProperty(
        "--part",
        `${sheets.cardOf(game.sheets[player]).upper / rules.GOAL}`,
      );
    }
    for (const { player, element } of this.#headings) {
      this.#write(element, game.names[player], { class: `top ${column(player)}` });
    }
  }

  /** @param {Game} game */
  #build({ order, names }) {
    this.#seating = JSON.stringify([order, names]);
    const press = this.#press;
    const unheard = { "aria-hidden": "true" };
    this.#cells = rules.BOXES.flatMap((_, box) =>
      order.map((player) => {
        const element = press
          ? button("", () => press({ player, box }))
          : html("span", { role: "img" });
        return { player, box, element };
      }),
    );
    this.#bonuses = order.map((player) => ({ player, element: html("span", { role: "img" }) }));
    this.#headings = [...order, ...order].map((player) => ({
      player,
      element: html("span", unheard),
    }));

    /** @type {(name: HTMLElement, parts: { element: HTMLElement }[], fold: number) => HTMLElement[]} */
    function line(name, parts, fold) {
      const all = [name, ...parts.map(({ element }) => element)];
      for (const each of all) each.style.setProperty("--fold", `${fold}`);
      return all;
    }
    const boxes = NAMES.map((name, box) => {
      const label = html("span", { class: "name", ...unheard }, capital(name));
      label.addEventListener(
        "click",
        () => this.#mover < 0 || press?.({ player: this.#mover, box }),
      );
      const cells = this.#cells.filter((cell) => cell.box === box);
      return line(label, cells, box < UPPER ? 2 * box : 2 * (box - UPPER) + 1);
    });
    const tops = [0, 1].map((half) => {
      const headings = this.#headings.slice(half * order.length, (half + 1) * order.length);
      return line(html("span", { class: "top" }), headings, half - 2);
    });
    const bonus = html(
      "span",
      { class: "name sum", ...unheard },
      "Upper ",
      html("small", {}, `of ${rules.GOAL}`),
    );
    const lines = [...tops, ...boxes.slice(0, UPPER), line(bonus, this.#bonuses, 2 * UPPER)];
    fill(this.element, ...lines.flat(), ...boxes.slice(UPPER).flat());
    this.element.style.setProperty("--players", `${order.length}`);
    this.element.style.setProperty("--across", `${order.length > SIDE_BY_SIDE ? 1 : order.length}`);
  }

  /**
   * Most taps change few cells, so one that says this already is left alone.
   * @param {HTMLElement} element
   * @param {string} text
   * @param {Parameters<typeof update>[1]} attributes
   */
  #write(element, text, attributes) {
    const contents = JSON.stringify([text, attributes]);
    if (this.#written.get(element) === contents) return;
    this.#written.set(element, contents);
    fill(update(element, attributes), text);
  }

  #onShow() {
    return this.#cells.map(({ element }) => element).filter((element) => element.offsetParent);
  }

  /** @param {number} step */
  #moveFocus(step) {
    const cells = this.#onShow();
    const here = cells.findIndex((cell) => cell === document.activeElement);
    cells.at((here + step) % cells.length)?.focus();
  }
}

/** @type {(move: rules.Move, sheet: Sheet) => Mark} */
function offered({ points, joker }, sheet) {
  const extra = joker && sheets.holdsFifty(sheet) ? ` and ${rules.JOKER_BONUS} extra` : "";
  const look = points ? "offer" : "offer nothing";
  return { text: `${points}`, said: `would score ${points}${extra}`, look };
}

/** @type {(sheet: Sheet, box: number) => Mark} */
function recorded(sheet, box) {
  if (rules.isOpen(sheet.open, box)) return { text: "", said: "open", look: "open" };
  const points = sheet.boxes[box]?.points;
  if (points === undefined) return { text: "✓", said: "filled", look: "filled" };
  const text = `${points + (box === rules.YAHTZEE ? sheets.jokerBonus(sheet) : 0)}`;
  if (!sheets.holdsFifty(sheet) || !sheets.wasJoker(sheet, box))
    return { text, said: text, look: "filled" };
  return { text: `${text}★`, said: `${text}, with an extra Yahtzee`, look: "filled" };
}

/** @type {(sheet: Sheet) => Mark} */
function towardBonus(sheet) {
  const upper = sheets.upperOf(sheet);
  const [text, bonus] = [`${upper}`, sheets.upperBonus(upper)];
  if (bonus) return { text: `+${bonus}`, said: "earned", look: "earned" };
  const missed = !sheets.bonusInReach(sheets.cardOf(sheet));
  if (missed) return { text, said: "out of reach", look: "missed" };
  return { text, said: `${text} of ${rules.GOAL}`, look: "" };
}
