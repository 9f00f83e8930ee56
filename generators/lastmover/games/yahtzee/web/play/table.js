// The table at which a game is played: the reader's turns, and ours at a pace to follow.

import { button, fill, html, joined, offer, row, settle, shortcuts, wait } from "#kit";
import { keep, recall } from "#kit/storage.js";
import { faultIn } from "#model/typed.js";
import { entry } from "../model/entries.js";
import { aimIn, allDown, heldFor, isOver, moverIn, resultsOf, scoring } from "../model/game.js";
import { isOurTurn, roll, takeStep } from "../model/playing.js";
import { advice } from "../table/advice.js";
import { progressOf, Scoreboard } from "../table/scoreboard.js";
import { Scorecard } from "../table/scorecard.js";
import { Tray } from "../table/tray.js";
import { lastDice, offer as scoreOffer, ourTurn, plotOf, yourTurn } from "./commentary.js";

/** @import { Child } from "#kit" */
/** @import { Cell, Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Room } from "../table/room.js" */

const HURRY = "yahtzee.hurry";
/** Milliseconds for which each step of our turn stays on show. */
const PACE = { hold: 650, plot: 3500, other: 950 };

export class PlayTable {
  #figure;
  #saved;
  #loading;
  #room;
  #turn = html("span");
  #board = new Scoreboard(this.#turn);
  #card = new Scorecard((cell) => this.#pick(cell));
  #tray = new Tray((place) => this.#hold(place));
  #hint = button("Hint", () => this.#advise());
  /** It takes the place of Hint, which can do nothing when our turn ends, so a late tap is harmless. */
  #skipButton = button("Skip", () => this.#skip(), { first: true });
  #roll = button("Roll", () => this.#goOn(), { look: "main roll", first: true });
  #score = button("Score", () => this.#confirm(), { look: "main" });
  #hurry = html("input", { type: "checkbox", autocomplete: "off" });
  #hurryLabel = html("label", { class: "tick" }, this.#hurry, "Always skip our turn");
  /** @type {Game | undefined} */
  #drawn;
  /** Skip was pressed before our turn had been rated. */
  #skipping = false;

  /** @param {Room} room The page's. */
  constructor(room) {
    this.#room = room;
    this.#figure = room.figure;
    this.#saved = room.game;
    this.#loading = room.loading;
    this.#hurry.checked = recall(HURRY) === "true";
    this.#hurry.addEventListener("change", () => keep(HURRY, `${this.#hurry.checked}`));
    const buttons = html(
      "div",
      { class: "buttons" },
      this.#hint,
      this.#skipButton,
      this.#roll,
      this.#score,
    );
    const felt = html("div", { class: "felt" }, this.#tray.element);
    this.element = html(
      "div",
      { class: "table playing folded" },
      this.#board.element,
      this.#card.element,
      html("div", { class: "hands" }, room.figure.status, felt, buttons),
      row(
        button("New game", () => room.go("start")),
        button("History", () => room.go("history")),
        this.#hurryLabel,
      ),
    );
    const holds = [1, 2, 3, 4, 5].map((key) => [key, () => this.#hold(key - 1)]);
    shortcuts(this.element, {
      ...Object.fromEntries(holds),
      r: () => (this.#skipButton.hidden ? this.#roll : this.#skipButton).click(),
      b: () => this.#card.focus(),
      h: () => this.#hint.click(),
    });
  }

  /** @param {Log} log The game, as it stands. */
  draw(log) {
    const { game } = log;
    fill(this.#turn, progressOf(game));
    this.#board.draw(game);
    this.#drawPlay(log);
    this.#drawButtons(log);
    const isNews = this.#drawn && game !== this.#drawn && log.games.includes(this.#drawn);
    const moved = isNews && log.entries.at(-1) !== entry.hint;
    if (moved && log.latest === "dice") this.#tray.tumble(game.held);
    if (moved && log.latest !== "hold" && deservesCheer(game)) this.#tray.cheer();
    this.#drawn = game;
  }

  /**
   * Show the chances. Then, if it is our turn, take its next step once the last has been seen.
   * @param {Log} log The game.
   * @param {AbortSignal} signal The task's.
   */
  async playOn(log, signal) {
    const { outlook } = this.#loading;
    this.#skipping &&= isOurTurn(log);
    await this.#board.drawChances(log.game, this.#loading, signal);
    if (!isOurTurn(log) || !outlook) return;
    if (this.#skipping) return this.#skip();
    if (log.latest === "hold") await wait(PACE.hold, signal);
    else await wait(plotOf(log.game, outlook) ? PACE.plot : PACE.other, signal);
    if (this.#hurry.checked) this.#skip();
    else this.#change((game) => takeStep(game, outlook));
  }

  /** @param {Log} log */
  #drawPlay(log) {
    const { game } = log;
    const choosing = !isOurTurn(log) && allDown(game);
    const { box, hint, fault } = this.#saved.aside;
    this.#card.draw(game, {
      picked: box === undefined ? undefined : { player: 0, box },
      offers: choosing,
    });
    const dice = allDown(game) ? game.dice : lastDice(game);
    const held = game.held.map((each) => each && game.rethrows > 0);
    this.#tray.draw(dice, held, choosing && game.rethrows > 0);
    this.#tray.element.classList.toggle("spent", !allDown(game));
    const { outlook } = this.#loading;
    /** @type {Child[]} */
    let words = isOurTurn(log) ? ourTurn(log, outlook) : yourTurn(game);
    if (hint && outlook) words = advice(game, outlook);
    else if (box !== undefined) words = scoreOffer(scoring(game, box));
    this.#figure.say(fault || joined(...words));
  }

  /** @param {Log} log */
  #drawButtons(log) {
    const { game } = log;
    const [ours, ready] = [isOurTurn(log), Boolean(this.#loading.outlook)];
    let [label, possible] = ["Roll", true];
    if (isOver(game)) [label, possible] = ["See the review", ready];
    else if (ours) [label, possible] = ["Our turn", false];
    else if (allDown(game)) {
      label = game.rethrows ? `Roll (${game.rethrows} left)` : "No rolls left";
      possible = game.rethrows > 0;
    }
    offer(this.#roll, label, possible);
    this.#hint.disabled = ours || !allDown(game) || !ready;
    this.#score.disabled = this.#saved.aside.box === undefined;
    this.#hint.hidden = ours || isOver(game);
    this.#skipButton.hidden = !ours;
    this.#skipButton.disabled = !ready;
    this.#score.hidden = isOver(game);
    this.#hurryLabel.hidden = game.sheets.length === 1;
  }

  /** @param {(log: Log) => void} change */
  #change(change) {
    this.#saved.point({ fault: this.#saved.change(change) });
  }

  #goOn() {
    const log = this.#saved.now?.log;
    if (!log) return;
    if (isOver(log.game)) return this.#room.go("review");
    // A second press of the key would throw the dice again before they have been seen.
    settle(this.#roll);
    this.#change(roll);
  }

  #skip() {
    const [log, { outlook }] = [this.#saved.now?.log, this.#loading];
    // Rating an ending all at once would freeze the page, so `playOn` comes back here after it.
    this.#skipping = Boolean(log && outlook && isOurTurn(log) && !outlook.isRated(log.game));
    if (this.#skipping) return;
    this.#change((log) => {
      while (outlook && isOurTurn(log)) takeStep(log, outlook);
    });
  }

  /** @param {number} place */
  #hold(place) {
    const log = this.#saved.now?.log;
    if (!log || isOurTurn(log) || !allDown(log.game)) return;
    const held = log.game.held.map((each, at) => each !== (at === place));
    this.#change((game) => game.add(entry.hold(held)));
  }

  /** @param {Cell} cell It is only marked, since a slip of the finger could not be taken back. */
  #pick({ player, box }) {
    const log = this.#saved.now?.log;
    if (!log || player || isOurTurn(log) || !allDown(log.game)) return;
    const { game } = log;
    const fault = faultIn(() => scoring(game, box));
    this.#saved.point(fault ? { fault } : { box });
    if (!fault) this.#score.focus({ preventScroll: true });
  }

  #confirm() {
    const { box } = this.#saved.aside;
    if (box !== undefined) this.#change((log) => log.add(entry.score(box)));
  }

  /** Say the best play, and set it up so that one press makes it. */
  #advise() {
    const [log, { outlook }] = [this.#saved.now?.log, this.#loading];
    if (!log || !outlook) return;
    const { choice } = outlook.options(log.game)[0];
    const fault = this.#saved.change(() => {
      log.add(entry.hint);
      if (choice.keep) log.add(entry.hold(heldFor(log.game, choice.keep)));
    });
    this.#saved.point(fault ? { fault } : { box: choice.move?.box, hint: true });
  }
}

/** @param {Game} game Whether it shows five of a kind that the reader threw, or a win for them. */
function deservesCheer(game) {
  if (isOver(game)) return aimIn(game) === "points" || resultsOf(game)[0] === 1;
  return !moverIn(game) && allDown(game) && new Set(game.dice).size === 1;
}
