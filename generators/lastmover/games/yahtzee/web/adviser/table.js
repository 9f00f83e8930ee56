// The adviser's table: dice go in on a keypad, and the best options come out above them.
// The two never share a place, or a die too many could press an option unseen.

import { button, fill, form, html, joined, menu, row, shortcuts } from "#kit";
import { entry, seatIn } from "../model/entries.js";
import { allDown, heldFor, isOver, moverIn } from "../model/game.js";
import { doubtIn } from "../model/mending.js";
import { FACES } from "../model/rules.js";
import { NAMES } from "../model/wording.js";
import { pips } from "../table/dice.js";
import { Scoreboard } from "../table/scoreboard.js";
import { Scorecard, seatClass } from "../table/scorecard.js";
import { targetField } from "../table/target.js";
import { Tray } from "../table/tray.js";
import { commentary } from "./commentary.js";
import { optionButtons } from "./options.js";
import { canEnter, doubtPad, pointsPad } from "./points.js";

/** @import { Figure } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Loading } from "../table/loading.js" */
/** @import { SavedGame } from "../table/saving.js" */
/** @import { Cell } from "./points.js" */

const PLAYERS = ["You", "Them"];
/** By rethrows left. */
const THROWS = ["Last throw", "2nd throw", "1st throw"];

export class AdviserTable {
  #figure;
  #saved;
  #loading;
  #leave;
  #board;
  #card = new Scorecard(PLAYERS, (box, column) => this.#pick(box, column));
  #tray = new Tray((place) => this.#pressDie(place));
  #whose = html("span");
  #keypad = keypad((face) => this.#add(entry.dice([face])));
  #options = html("div", { class: "options", role: "group", "aria-label": "The best options" });
  #throw = menu(["2", "1", "0"], (left) => THROWS[Number(left)]);
  #rethrow = button("Rethrow", () => this.#add(entry.keep(this.#held)));
  #hands = html("div", { class: "hands" });
  #points = html("div", { class: "hands" });
  #target = targetField();
  #targetForm;
  /** The dice that are shown as kept: the reader's choice, or else the advice. */
  #held = Array(5).fill(false);
  #edit = button("Edit the cards", () => this.#leave.mend());

  /**
   * @param {Figure} figure It draws the table again after each change.
   * @param {SavedGame} saved The game.
   * @param {Loading} loading The strategy.
   * @param {{ start: () => void, mend: () => void }} leave For a new game, or to edit the cards.
   */
  constructor(figure, saved, loading, leave) {
    this.#figure = figure;
    this.#saved = saved;
    this.#loading = loading;
    this.#leave = leave;
    this.#board = new Scoreboard(PLAYERS, loading);
    this.#throw.setAttribute("aria-label", "Which throw this is");
    this.#throw.addEventListener("input", () =>
      this.#add(entry.rethrows(Number(this.#throw.value))),
    );
    const undo = button("Undo", () => this.#undo(), { quick: true });
    fill(
      this.#hands,
      figure.status,
      this.#options,
      html("div", { class: "felt" }, this.#whose, this.#tray.element),
      this.#keypad,
      html("div", { class: "buttons" }, undo, this.#throw, this.#rethrow),
    );
    this.#targetForm = form(
      () => this.#change((log) => log.add(entry.target(this.#target.read()))),
      row(this.#target.element, html("button", { type: "submit" }, "Set")),
    );
    this.element = html(
      "div",
      { class: "table advising" },
      this.#board.element,
      this.#card.element,
      this.#hands,
      this.#points,
      row(this.#targetForm, this.#edit, button("New game", leave.start)),
    );
    const dice = FACES.map((face) => [face, () => this.#type(face)]);
    shortcuts(this.element, {
      ...Object.fromEntries(dice),
      backspace: () => this.#undo(),
      escape: () => this.#turnTo(),
    });
  }

  /**
   * @param {Log} log The game, as it stands.
   * @param {AbortSignal} signal The task's. All but the bar is drawn at once.
   */
  draw(log, signal) {
    const { game } = log;
    this.#board.draw(game);
    this.#drawDice(log);
    this.#drawPoints(game);
    // The longest advice, on a joker, would push the buttons off a small screen.
    if (this.#figure.status.element.matches(".long"))
      this.#rethrow.scrollIntoView({ block: "nearest" });
    this.#targetForm.hidden = game.sheets.length > 1;
    const beingTyped = this.#saved.aside.fault || this.#target.input === document.activeElement;
    if (!beingTyped) this.#target.input.value = `${game.target ?? ""}`;
    return this.#board.drawChance(game, signal);
  }

  /** The cell whose scores are on offer, if any is. */
  get #cell() {
    const { player, box } = this.#saved.aside;
    return player === undefined || box === undefined ? undefined : { player, box };
  }

  /** @param {Log} log */
  #drawDice(log) {
    const { game, latest } = log;
    const { outlook } = this.#loading;
    const best = outlook && allDown(game) ? outlook.options(game)[0].choice : undefined;
    const canKeep = allDown(game) && game.rethrows > 0;
    this.#held = game.held;
    if (allDown(game) && (latest !== "hold" || !canKeep))
      this.#held = heldFor(game, best?.keep ?? []);
    this.#tray.draw(game.dice, this.#held, true);
    this.#whose.textContent = moverIn(game) ? "Their dice" : "Your dice";
    this.#whose.className = `whose ${seatClass(game, moverIn(game))}`;
    this.#whose.hidden = this.#keypad.hidden = isOver(game);
    const doubt = doubtIn(game);
    const picked = (doubt ?? this.#cell ?? best?.move)?.box;
    this.#card.draw(game, { live: () => !doubt, offers: allDown(game), picked });

    const { fault } = this.#saved.aside;
    if (fault) this.#figure.say(html("span", { class: "warning" }, fault));
    else this.#figure.say(joined(...commentary(log, outlook)));
    this.#options.hidden = !best;
    const buttons = outlook && best ? optionButtons(game, outlook, (text) => this.#add(text)) : [];
    this.#options.replaceChildren(...buttons);
    this.#throw.value = `${game.rethrows}`;
    this.#throw.disabled = isOver(game);
    this.#rethrow.disabled = !canKeep;
    const loose = this.#held.filter((each) => !each).length;
    this.#rethrow.textContent = canKeep ? `Rethrow ${loose}` : "Rethrow";
  }

  /** @param {Game} game */
  #drawPoints(game) {
    const [cell, doubt] = [this.#cell, doubtIn(game)];
    this.#hands.hidden = Boolean(cell || doubt);
    this.#points.hidden = !this.#hands.hidden;
    this.#edit.disabled = Boolean(doubt);
    const add = (/** @type {string} */ text) => this.#add(text);
    const turnTo = (/** @type {Cell | undefined} */ other) => this.#turnTo(other);
    const undo = () => this.#undo();
    if (doubt) this.#points.replaceChildren(doubtPad(game, doubt, { add, undo }));
    else this.#points.replaceChildren(cell ? pointsPad(game, cell, { add, turnTo }) : "");
  }

  /** @param {(log: Log) => void} change */
  #change(change) {
    this.#saved.point({ fault: this.#saved.change(change) });
  }

  /** @param {string} text */
  #add(text) {
    this.#change((log) => log.add(text));
  }

  /** Past the first entry, it goes back to the start, or to the cards of a game that was joined. */
  #undo() {
    const { log } = this.#saved;
    if (!log) return;
    if (this.#cell) this.#turnTo();
    else if (log.entries.length > 1) this.#change((game) => game.undo());
    else if (log.entries[0] === seatIn(log.game)) this.#leave.start();
    else this.#leave.mend();
  }

  /** @param {number} face Once the fifth is typed, Enter takes the advice. */
  #type(face) {
    if (this.#hands.hidden) return;
    this.#add(entry.dice([face]));
    this.#options.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {number} place It is kept or let go, if there is that choice; otherwise taken back. */
  #pressDie(place) {
    const game = this.#saved.log?.game;
    if (!game || !allDown(game) || !game.rethrows) return this.#add(entry.drop(place));
    this.#add(entry.hold(this.#held.map((each, at) => each !== (at === place))));
  }

  /** @param {Cell} [cell] */
  #turnTo(cell) {
    this.#saved.point({ ...cell });
    const pad = this.#points.firstElementChild;
    if (pad instanceof HTMLElement) pad.focus({ preventScroll: true });
  }

  /**
   * @param {number} box
   * @param {number} column A score that was tapped is the one to change, whoever is to move.
   */
  #pick(box, column) {
    const game = this.#saved.log?.game;
    if (!game) return;
    const mover = isOver(game) ? 0 : moverIn(game);
    if (allDown(game)) return this.#add(entry.score(box));
    const players = game.sheets[column]?.boxes[box] ? [column] : [mover, 1 - mover];
    const cells = players.map((player) => ({ player, box }));
    const cell = cells.find((each) => canEnter(game, each));
    if (cell) return this.#turnTo(cell);
    const fault = `The score in ${NAMES[box]} is not known. To give it, press Edit the cards.`;
    this.#saved.point({ fault });
  }
}

/** @param {(face: number) => void} press */
function keypad(press) {
  const keys = FACES.map((face) =>
    button(pips(face), () => press(face), { name: `${face}`, quick: true, first: true }),
  );
  return html("div", { class: "keypad", role: "group", "aria-label": "Enter a die" }, ...keys);
}
