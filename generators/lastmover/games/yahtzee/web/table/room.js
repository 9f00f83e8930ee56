// What both pages have around their table: the saved games, the review, the history and practice.

import { html } from "#kit";
import { claimSteps } from "#kit/address.js";
import { askToLast, isInstalled, keepOffline } from "#kit/installing.js";
import { History } from "../history/history.js";
import { Practice } from "../history/practice.js";
import { Shelf } from "../history/shelf.js";
import { isPlayed } from "../model/saved/record.js";
import { showReview } from "../review/review.js";
import { Loading } from "./loading.js";
import { OpenGame } from "./open_game.js";
import { Screens } from "./screens.js";

/** @import { Figure, Settings } from "#kit" */
/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { StrategyData } from "./loading.js" */

/** The settings that a room needs. `who` is a player of the review, or a person of the history. */
export const ROOM_MEMORY = { screen: "", open: "", aside: "", who: "", list: "", puzzle: "" };

/** Milliseconds for which the page opens on a game that has just ended. */
const AN_EVENING = 6 * 3600e3;
const NOT_SAVED = "Not saved: storage is full or off. Export from History.";

export class Room {
  shelf = new Shelf();
  #note = html("p", { class: "warning saving", role: "status" });
  screens = new Screens(this.#note);
  #played;
  #history;
  #practice;
  #step;
  #askedToLast = false;

  /**
   * @param {Figure} figure It has the settings of `ROOM_MEMORY`.
   * @param {StrategyData} data The widget's.
   * @param {"page" | "real"} dice Whose are thrown at this page's table.
   */
  constructor(figure, data, dice) {
    this.figure = figure;
    this.#played = dice === "page";
    this.game = new OpenGame(figure, this.shelf);
    this.loading = new Loading(data, () => figure.redraw());
    this.#history = new History(this);
    this.#practice = new Practice(this);
    // On an iPhone, the copy on the home screen starts with nothing stored.
    if (isInstalled()) keepOffline();
    this.shelf.migrate();
    const [latest] = figure.settings.screen ? [] : this.ownGames();
    const goesOn = latest && (latest.turn || Date.now() - latest.changed < AN_EVENING);
    figure.note(goesOn ? { screen: "table", open: latest.id } : {});
    this.#step = claimSteps(this.#played ? "yahtzee-play" : "yahtzee-adviser", (left) => {
      const { screen, open } = figure.settings;
      // What has been typed on any form stays as it is.
      const moved = Object.entries(left).filter(([name]) => name in ROOM_MEMORY);
      if (left.screen !== screen || left.open !== open) figure.set(Object.fromEntries(moved));
    });
    addEventListener("storage", () => {
      this.shelf.migrate();
      figure.redraw();
    });
    // A page that is waiting behind Back hears nothing.
    document.addEventListener("visibilitychange", () => document.hidden || figure.redraw());
  }

  /** @param {GameRecord} record Whether it belongs at this page's table. */
  isOwn = (record) => isPlayed(record) === this.#played;

  /** The games of this page's table, with the one that was last touched first. */
  ownGames() {
    const { records } = this.shelf.contents();
    return records.filter(this.isOwn).sort((a, b) => b.changed - a.changed);
  }

  /**
   * @param {string} screen It outlasts a reload, and Back leaves it.
   * @param {Settings} changes To other settings.
   */
  go(screen, changes = {}) {
    // Going anywhere answers a link to a friend's dice, so the address lets go of it.
    const link = "game" in this.figure.settings && { game: "" };
    const settings = { screen, aside: "", who: "", list: "", puzzle: "", ...link, ...changes };
    this.#step(() => this.figure.set(settings));
  }

  /** @type {(...game: [...Parameters<OpenGame["begin"]>, Settings?]) => void} And go to its table. */
  begin(entries, names, look, changes) {
    this.go("table", { open: this.game.begin(entries, names, look), ...changes });
  }

  /**
   * Draw the screens that both pages have, and leave the rest to the page.
   * @param {(settings: Settings, signal: AbortSignal) => unknown} drawOwn The start, and the table.
   */
  show(drawOwn) {
    this.figure.show((settings, signal) => {
      this.game.catchUp();
      const { now, fault } = this.game;
      const unopened = fault && `That game cannot be opened. ${fault}`;
      this.#note.textContent = this.shelf.hasUnsaved ? NOT_SAVED : unopened;
      const finished = now && !now.record.turn;
      // Firefox puts this to the reader, so it waits until there is something to lose.
      if (finished && !this.#askedToLast) this.#askedToLast = Boolean(askToLast());
      const screen = settings.game ? "start" : settings.screen;
      if (screen === "history") return this.#history.show(signal);
      if (screen === "practice") return this.#practice.show(signal);
      if (screen === "review" && finished) return showReview(this, now, signal);
      const atTable = now && this.isOwn(now.record);
      const needsGame = ["table", "review", "players", "ticks"].includes(screen);
      const own = !screen || (needsGame && !atTable) ? "start" : screen;
      return drawOwn({ ...settings, screen: own }, signal);
    });
  }
}
