// The score pad's table: the cards, the dice if they are being entered, and any pad that is open.

import { button, fill, html, inSlices, joined, shortcuts } from "#kit";
import { entry } from "../model/entries.js";
import { allDown, isOver, moverIn, NEW_TURN } from "../model/game.js";
import { doubtIn } from "../model/mending.js";
import { FACES, sum } from "../model/rules.js";
import { jokerBonus } from "../model/sheet.js";
import { progressOf, Scoreboard } from "../table/scoreboard.js";
import { Scorecard } from "../table/scorecard.js";
import { commentary, undoneWords } from "./commentary.js";
import { DiceEntry } from "./dice_entry.js";
import { menuPad } from "./menu.js";
import { dicePad, mendPad, movePad, moveTo } from "./mend_pads.js";
import { doubtPad, writePad } from "./pads.js";

/** @import { Cell, Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Aside, OpenGame } from "../table/open_game.js" */
/** @import { Room } from "../table/room.js" */

export class AdviserTable {
  #room;
  #open;
  /** @type {import("./pads.js").Actions} */
  #actions = {
    add: (text, after) => this.#change((log) => log.add(text), {}, after),
    point: (aside) => this.#open.point(aside),
    pick: (cell) => this.#pick(cell),
  };
  #turn = html("small");
  #menu = button(joined("Menu ", this.#turn), () => this.#toggleMenu());
  #board = new Scoreboard(this.#menu);
  #card = new Scorecard((cell) => this.#pick(cell));
  #dice = new DiceEntry(this.#actions);
  #redo = button("Redo", () => this.#putBack());
  #toDice = button("", () => this.#showDice());
  #review = button("See the review", () => this.#room.go("review"), { look: "main", first: true });
  #hands;
  #pad = html("div", { class: "over" });
  /** What the pad was last drawn from. */
  #padShows = "";

  /** @param {Room} room The page's. */
  constructor(room) {
    this.#room = room;
    this.#open = room.game;
    const undo = button("Undo", () => this.#undo(), { quick: true });
    const buttons = [
      undo,
      this.#redo,
      this.#dice.whichThrow,
      this.#dice.rethrow,
      this.#toDice,
      this.#review,
    ];
    this.#hands = html(
      "div",
      { class: "hands" },
      room.figure.status,
      this.#dice,
      html("div", { class: "buttons" }, ...buttons),
    );
    this.element = html(
      "div",
      { class: "table advising" },
      this.#board,
      this.#card,
      this.#hands,
      this.#pad,
    );
    /** @param {number} face */
    const type = (face) => this.#dice.element.hidden || this.#hands.inert || this.#dice.type(face);
    shortcuts(this.element, {
      ...Object.fromEntries(FACES.map((face) => [face, () => type(face)])),
      backspace: () => this.#undo(),
      escape: () => this.#open.point({}),
      b: () => this.#card.focus(),
    });
  }

  /**
   * @param {{ record: GameRecord, log: Log }} now The game, as it stands.
   * @param {AbortSignal} signal The task's. All that needs no rating is drawn at once.
   */
  async draw({ record, log }, signal) {
    const [{ game }, { loading }] = [log, this.#room];
    const { outlook } = loading;
    const advising = record.way === "advice" && allDown(game);
    if (advising && outlook && !outlook.isRated(game)) {
      this.#drawAll(record, log, undefined);
      await inSlices(outlook.prepare(game), signal);
    }
    this.#drawAll(record, log, advising ? outlook : undefined);
    // Chances that moved with each choice would be advice too.
    const judged = record.way === "advice" ? game : { ...game, ...NEW_TURN, thrower: game.thrower };
    await this.#board.drawChances(record.chances ? judged : undefined, loading, signal);
    if (outlook) await inSlices(outlook.prepare(judged), signal);
  }

  /**
   * @param {GameRecord} record
   * @param {Log} log
   * @param {Outlook | undefined} outlook If there is advice to show.
   */
  #drawAll(record, log, outlook) {
    const [{ game }, { aside }] = [log, this.#open];
    const { way } = record;
    const withDice = way !== "scores" && !isOver(game) && !aside.all && aside.pad !== "move";
    this.element.classList.toggle("folded", withDice);
    this.element.classList.toggle(
      "no-chances",
      !record.chances && Boolean(this.#room.loading.outlook),
    );
    fill(this.#turn, progressOf(game));
    this.#board.draw(game);
    const doubt = doubtIn(game);
    const box = outlook?.options(game)[0].choice.move?.box;
    const advised = box === undefined ? undefined : { player: moverIn(game), box };
    const picked = cellIn(doubt ?? aside) ?? advised;
    this.#card.draw(game, { offers: way !== "scores" && allDown(game), picked });

    for (const part of [this.#dice.element, this.#dice.whichThrow, this.#dice.rethrow]) {
      part.hidden = !withDice;
    }
    if (withDice) this.#dice.draw(log, outlook);
    this.#toDice.hidden = withDice || isOver(game);
    this.#toDice.textContent = way === "scores" ? "Get advice" : "Back to the dice";
    this.#redo.hidden = !aside.redo;
    this.#review.hidden = !isOver(game);
    this.#say(log, record, outlook);
    this.#drawPad(record, game);
  }

  /**
   * @param {Log} log
   * @param {GameRecord} record
   * @param {Outlook | undefined} outlook
   */
  #say(log, { way }, outlook) {
    const [{ figure }, { fault, note }] = [this.#room, this.#open.aside];
    const brief = this.#dice.element.hidden || (note && !allDown(log.game));
    const words = joined(...commentary(log, brief ? "scores" : way, outlook));
    if (fault) figure.say(html("span", { class: "warning" }, fault));
    else figure.say(note, words);
    // The longest advice, on a joker, would push the buttons off a small screen.
    if (figure.status.element.matches(".long")) this.#hands.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {GameRecord} record
   * @param {Game} game
   */
  #drawPad(record, game) {
    const shows = JSON.stringify([this.#open.aside, record]);
    if (shows === this.#padShows) return;
    this.#padShows = shows;
    const focused = this.#pad.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const pad = this.#padFor(record, game);
    const { fault } = this.#open.aside;
    if (fault) pad?.append(html("p", { class: "warning", role: "alert" }, fault));
    const closes = !pad && this.#pad.hasChildNodes();
    fill(this.#pad, pad);
    // A tall pad may have pushed the totals off the screen.
    if (closes) this.element.scrollIntoView({ block: "nearest" });
    this.#hands.inert = Boolean(pad);
    this.#menu.setAttribute("aria-expanded", `${this.#open.aside.pad === "menu"}`);
    if (!pad?.isConnected) return;
    const same = [...pad.querySelectorAll("select")].find(
      (each) => focused && each.ariaLabel === focused,
    );
    if (this.element.contains(document.activeElement) || focused)
      (same ?? pad).focus({ preventScroll: true });
    pad.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {GameRecord} record
   * @param {Game} game
   */
  #padFor(record, game) {
    const [{ aside }, doubt, actions] = [this.#open, doubtIn(game), this.#actions];
    if (aside.pad === "menu")
      return menuPad(this.#room, record, (look) => this.#change(() => {}, look));
    if (doubt) return doubtPad(game, doubt, actions, () => this.#undo());
    if (aside.pad === "dice") return dicePad(game, actions);
    const cell = cellIn(aside);
    if (!cell) return undefined;
    if (aside.pad === "move") return movePad(game, cell, aside.to, actions);
    // The cards stay unfolded while one of their boxes is in hand.
    const staying = {
      ...actions,
      point: (/** @type {Aside} */ next) => actions.point({ all: aside.all, ...next }),
    };
    const isFilled = game.sheets[cell.player].boxes[cell.box];
    return (isFilled ? mendPad : writePad)(game, cell, staying);
  }

  /**
   * @param {(log: Log) => void} change
   * @param {Parameters<OpenGame["change"]>[1]} look
   * @param {Aside} after What to point at, if it is not refused.
   */
  #change(change, look = {}, after = {}) {
    const before = this.#open.aside;
    const bonuses = () => this.#open.now?.log.game.sheets.map(jokerBonus) ?? [];
    const old = bonuses();
    const way = look.way ?? this.#open.now?.record.way;
    const fault = this.#open.change((log) => {
      change(log);
      if (way === "advice" && allDown(log.game) && !log.game.advised) log.add(entry.hint);
    }, look);
    const lost = sum(old) - sum(bonuses());
    if (after.note && lost > 0) after.note += ` That takes off ${lost} for extra Yahtzees.`;
    const all = before.all && cellIn(after) ? { all: true } : {};
    this.#open.point(fault ? { ...before, note: undefined, fault } : { ...all, ...after });
  }

  #toggleMenu() {
    this.#open.point(this.#open.aside.pad === "menu" ? {} : { pad: "menu" });
  }

  #showDice() {
    if (this.#open.now?.record.way === "scores") this.#change(() => {}, { way: "advice" });
    else this.#open.point({});
  }

  #undo() {
    const { aside, now } = this.#open;
    if (aside.pad || cellIn(aside)) this.#open.point({});
    else if (now?.log.latest === "players") this.#open.point({ note: "There is nothing to undo." });
    else if (now) this.#takeBack(now.log, aside.redo);
  }

  /**
   * @param {Log} log
   * @param {string[][]} later What has been undone already.
   */
  #takeBack({ entries, game, games, latestPlace }, later = []) {
    const note = undoneWords(game, games[latestPlace - 1]);
    // A die is quicker to tap again, and another button would crowd the keypad.
    const redo = note || later.length ? [entries.slice(latestPlace), ...later] : undefined;
    this.#change((log) => log.undo(), {}, { note, redo });
  }

  #putBack() {
    const [texts = [], ...later] = this.#open.aside.redo ?? [];
    const again = (/** @type {Log} */ log) => texts.forEach((text) => log.add(text));
    this.#change(again, {}, { redo: later.length ? later : undefined });
  }

  /** @param {Cell} cell Dice are only ever scored by a tap on their thrower's own card. */
  #pick(cell) {
    const { aside, now } = this.#open;
    if (!now || doubtIn(now.log.game)) return;
    const { game } = now.log;
    const [from, filled] = [cellIn(aside), game.sheets[cell.player].boxes[cell.box]];
    if (from && aside.pad === "move") return moveTo(game, from, cell, this.#actions);
    if (filled?.time === 0) return this.#room.go("ticks", { who: `${cell.player}` });
    const thrown = now.record.way !== "scores" && allDown(game) && cell.player === moverIn(game);
    if (thrown && !filled) return this.#actions.add(entry.score(cell.box));
    this.#open.point({ ...cell, all: aside.all });
  }
}

/** @param {{ player?: number, box?: number }} aside */
const cellIn = ({ player, box }) =>
  player === undefined || box === undefined ? undefined : { player, box };
