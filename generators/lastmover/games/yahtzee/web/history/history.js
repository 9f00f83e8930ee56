// The history: everyone's record, one person's weeks and mistakes, and every game.

import { bold, button, fill, html, inSlices, row, update } from "#kit";
import { counted } from "#model/numbers.js";
import { faultIn } from "#model/typed.js";
import { personOf } from "../model/names.js";
import * as history from "../model/review/history.js";
import { KINDS } from "../model/review/mistakes.js";
import { reviewOf } from "../model/review/review.js";
import { logOf } from "../model/saved/record.js";
import { openingOwner, owner, signed } from "../model/wording.js";
import { figuresTable } from "../table/figures.js";
import { BackupPanel, keepSafe } from "./backup.js";
import { dateWords, gameLine, unreadableNote } from "./lists.js";

/** @import { Card } from "../model/review/history.js" */
/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Room } from "../table/room.js" */

const HEADINGS = ["Won", "Average", "Luck", "Choices"];
/** So many games, and weeks, are listed until all are asked for. */
const AT_FIRST = 8;
const MEANING =
  `Luck and choices are in points, scaled to a whole game from the turns with every die entered, ` +
  `once there are ${history.ENOUGH_TURNS} of those. For choices, 0 is perfect.`;

export class History {
  #room;
  #body = html("div");
  #progress = html("div", { class: "so-far", role: "status" });
  /** The game that the reader has asked to delete, and must confirm. */
  #doomed = "";
  element;

  /** @param {Room} room The page's. */
  constructor(room) {
    this.#room = room;
    const back = () => room.go(room.game.now?.record.turn ? "table" : "start");
    const top = row(html("h2", {}, "History"), button("Back", back));
    this.element = html(
      "div",
      { class: "history" },
      top,
      this.#progress,
      this.#body,
      new BackupPanel(room),
    );
  }

  /** @param {AbortSignal} signal The task's. Games that have had no review get one, and are drawn after it. */
  async show(signal) {
    const { shelf, loading, screens } = this.#room;
    this.#draw();
    screens.show("history", () => this.element, true);
    const waiting = shelf
      .contents()
      .records.filter((record) => needsReview(record) && !shelf.accountsOf(record));
    fill(this.#progress);
    if (!waiting.length) return;
    loading.start();
    const { outlook } = loading;
    if (!outlook) return void fill(this.#progress, loading.element);
    for (const [done, record] of waiting.entries()) {
      fill(
        this.#progress,
        `Working out luck and choices: ${counted(waiting.length - done, "game")} to go.`,
      );
      let game;
      faultIn(() => (game = logOf(record).game));
      if (!game) continue;
      const { accounts } = await inSlices(reviewOf(game, outlook), signal);
      shelf.keepAccounts(record, accounts);
    }
    fill(this.#progress);
    this.#draw();
  }

  #draw() {
    const { shelf, figure } = this.#room;
    const { records, unreadable } = shelf.contents();
    const people = history.peopleIn(records, (record) => shelf.accountsOf(record));
    const chosen = people.find(({ name }) => personOf(name) === figure.settings.who) ?? people[0];
    const tabs = people.map(({ name }) => {
      const tab = button(name, () => figure.set({ who: personOf(name) }));
      return update(tab, {
        "aria-pressed": name === chosen.name,
        "data-first": name === chosen.name || undefined,
      });
    });
    const all = figure.settings.list === "all";
    const games = (all ? records : records.slice(0, AT_FIRST)).map((record) => this.#line(record));
    const showAll = button(`Show all ${records.length} games, and every week`, () =>
      figure.set({ list: "all" }),
    );
    fill(
      this.#body,
      unreadableNote(unreadable),
      !chosen &&
        html(
          "p",
          {},
          "Once a game is finished, everyone's wins, scores, luck and skill are kept here.",
        ),
      chosen &&
        figuresTable(
          ["Player", ...HEADINGS],
          people.map(({ name, cards }) => [name, ...figures(cards)]),
        ),
      chosen && html("p", { class: "so-far" }, MEANING),
      tabs.length > 1 &&
        html("div", { class: "choice", role: "group", "aria-label": "Whose record" }, ...tabs),
      chosen && this.#person(chosen, all),
      games.length > 0 && html("h2", {}, "Games"),
      games.length > 0 && html("ul", { class: "games" }, ...games),
      games.length < records.length && row(showAll),
      keepSafe(this.#room),
    );
  }

  /**
   * @param {{ name: string, cards: Card[] }} person
   * @param {boolean} all Whether to list every week.
   */
  #person({ name, cards }, all) {
    const { best, advisedTurns } = history.formOf(cards);
    const mistakes = history.mistakesOf(cards);
    const commonest = history.commonestKind(mistakes);
    const weeks = history.byWeek(cards).slice(0, all ? undefined : AT_FIRST);
    const practise = () => this.#room.go("practice", { who: personOf(name) });
    const helped = advisedTurns ? ` Advice was on show in ${counted(advisedTurns, "turn")}.` : "";
    return html(
      "div",
      {},
      html("h2", {}, `${openingOwner(name)} record`),
      html("p", {}, `${counted(cards.length, "game")}, with a best score of ${best}.${helped}`),
      commonest
        ? html(
            "p",
            {},
            "Commonest mistake: ",
            bold(KINDS[commonest.kind]),
            `. That is ${commonest.count} of ${counted(mistakes.length, "mistake")} found.`,
          )
        : html("p", {}, "No mistake has been found. They can be only where the dice were entered."),
      commonest &&
        row(button(`Try ${owner(name)} worst positions again`, practise, { look: "main" })),
      figuresTable(
        ["Week of", ...HEADINGS],
        weeks.map((week) => [dateWords(week.monday), ...figures(week.cards)]),
      ),
    );
  }

  /** @param {GameRecord} record */
  #line(record) {
    /** @param {string} id */
    const doom = (id) => {
      this.#doomed = id;
      this.#draw();
    };
    const line = gameLine(
      this.#room,
      record,
      button("✕", () => doom(record.id), { name: "Delete this game" }),
    );
    if (this.#doomed !== record.id) return line;
    const remove = () => {
      this.#room.shelf.remove(record.id);
      this.#room.figure.redraw();
    };
    const question = html("span", {}, bold("Delete this for good? "), line.children[0]);
    return html(
      "li",
      {},
      question,
      button("Delete", remove),
      button("Keep", () => doom(""), { look: "main" }),
    );
  }
}

/** @param {GameRecord} record */
const needsReview = ({ turn, entries }) => !turn && entries.some((text) => text.startsWith("dice"));

/** @param {Card[]} cards Their cells under `HEADINGS`. */
function figures(cards) {
  const { wins, contests, mean, rates } = history.formOf(cards);
  const won = contests ? `${Number(wins.toFixed(1))} of ${contests}` : "–";
  const judged = rates ? [rates.luck, rates.choices].map((rate) => signed(rate, 0)) : ["–", "–"];
  return [won, mean.toFixed(0), ...judged];
}
