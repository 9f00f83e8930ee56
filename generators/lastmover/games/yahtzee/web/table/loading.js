// Fetch the strategy once play starts, with its progress on show and a way to try again.

import { button, html } from "#kit";
import { Download } from "#kit/bulk.js";
import { keepOffline } from "#kit/installing.js";
import { Outlook } from "../model/outlook.js";
import { Strategy } from "../model/strategy.js";

/** @import { Bulk } from "#kit/bulk.js" */
/** @import { Level } from "../model/strategy.js" */

/** @typedef {{ bulk: Bulk, levels: Level[] }} StrategyData */

export class Loading {
  /** @type {Outlook | undefined} Once the strategy is here. */
  outlook;
  #started = false;
  #download;
  #levels;
  #ready;
  #words = html("span", { role: "status" });
  #progress = html("progress", { "aria-label": "Download of the strategy", value: 0 });
  #retry = button("Try again", () => this.#fetch());
  element = html("div", { class: "loading" }, this.#words, this.#progress, this.#retry);

  /**
   * @param {StrategyData} data The widget's.
   * @param {() => void} ready Called when the strategy has arrived.
   */
  constructor({ bulk, levels }, ready) {
    this.#download = new Download(bulk);
    this.#levels = levels;
    this.#ready = ready;
    addEventListener("online", () => this.#started && !this.#retry.hidden && this.#fetch());
  }

  /** Begin, unless that has been done. */
  start() {
    if (!this.#started) this.#fetch();
    this.#started = true;
  }

  async #fetch() {
    this.#show("Fetching the strategy", { failed: false });
    const advance = () => (this.#progress.value = this.#download.progress);
    const columns = await this.#download.complete(advance).catch(() => undefined);
    if (!columns) return this.#show("The strategy did not arrive.", { failed: true });
    this.outlook = new Outlook(new Strategy(columns, this.#levels));
    this.#ready();
    // Only now, so that the strategy is downloaded once.
    keepOffline();
  }

  /**
   * @param {string} words
   * @param {{ failed: boolean }} outcome
   */
  #show(words, { failed }) {
    this.#words.textContent = words;
    this.#progress.hidden = failed;
    this.#retry.hidden = !failed;
  }
}
