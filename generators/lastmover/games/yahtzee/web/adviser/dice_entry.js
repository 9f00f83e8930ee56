// Where dice go in on a keypad, and the best options come out above them.
// The two never share a place, or a die too many could press an option unseen.

import { button, fill, html, menu } from "#kit";
import { entry } from "../model/entries.js";
import { allDown, heldFor, moverIn } from "../model/game.js";
import { mayHaveThrownMore } from "../model/mending.js";
import { FACES } from "../model/rules.js";
import { owner } from "../model/wording.js";
import { pips } from "../table/dice.js";
import { SIDE_BY_SIDE } from "../table/scorecard.js";
import { seatClass } from "../table/seats.js";
import { Tray } from "../table/tray.js";
import { optionButtons } from "./options.js";

/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Actions } from "./pads.js" */

/** By rethrows left. */
const THROWS = ["Last throw", "2nd throw", "1st throw"];

/** Milliseconds. Nobody picks up dice and throws them sooner. */
const TO_THROW = 2000;

export class DiceEntry {
  #actions;
  /** @type {Log | undefined} */
  #log;
  /** The dice that are shown as kept: the reader's choice, or else the advice. */
  #held = Array(5).fill(false);
  #lastDie = -Infinity;
  #tray = new Tray((place) => this.#pressDie(place));
  #name = html("span");
  #whose = button(this.#name, () => this.#actions.point({ pad: "dice" }));
  #options = html("div", { class: "options" });
  #allCards = button("See all the cards", () => this.#actions.point({ all: true }), {
    look: "quiet",
  });
  /** These two belong in the table's row of buttons. */
  whichThrow = menu(["2", "1", "0"], (left) => THROWS[Number(left)]);
  rethrow = button("Rethrow", () => this.#actions.add(entry.keep(this.#held)));

  /** @param {Actions} actions What the table can do. */
  constructor(actions) {
    this.#actions = actions;
    this.#whose.append(html("small", {}, "Fix dice"));
    this.whichThrow.setAttribute("aria-label", "Which throw this is");
    this.whichThrow.addEventListener("input", () =>
      actions.add(entry.rethrows(Number(this.whichThrow.value))),
    );
    const keys = FACES.map((face) =>
      button(pips(face), () => this.#enter(face), { name: `${face}`, quick: true, first: true }),
    );
    this.element = html(
      "div",
      { class: "dice-entry" },
      this.#options,
      html("div", { class: "felt" }, this.#whose, this.#tray.element),
      html("div", { class: "keypad", role: "group", "aria-label": "Enter a die" }, ...keys),
    );
  }

  /**
   * @param {Log} log The game, as it stands.
   * @param {Outlook | undefined} outlook The judge, if there is advice to show.
   */
  draw(log, outlook) {
    this.#log = log;
    const { game, latest } = log;
    const canKeep = allDown(game) && game.rethrows > 0;
    this.#held = game.held;
    if (allDown(game) && !canKeep) this.#held = heldFor(game, []);
    else if (outlook && latest !== "hold") {
      this.#held = heldFor(game, outlook.options(game)[0].choice.keep ?? []);
    }
    this.#tray.draw(game.dice, this.#held, true);
    fill(this.#name, game.names[moverIn(game)]);
    this.#whose.className = `whose ${seatClass(game, moverIn(game))}`;
    fill(
      this.#options,
      ...(outlook ? optionButtons(game, outlook, this.#actions.add) : this.#extras(game)),
    );
    this.whichThrow.value = `${game.rethrows}`;
    this.rethrow.disabled = !canKeep;
    const loose = this.#held.filter((each) => !each).length;
    this.rethrow.textContent = canKeep ? `Rethrow ${loose}` : "Rethrow";
  }

  /** @param {number} face It is typed. Once the fifth is, Enter takes the advice. */
  type(face) {
    this.#enter(face);
    this.#options.querySelector("button.main")?.closest("button")?.focus({ preventScroll: true });
  }

  /** @param {Game} game What stands in the place of advice. */
  #extras(game) {
    const { last, sheets, names } = game;
    const filled =
      last && game.thrower === undefined ? sheets[last.player].boxes[last.box] : undefined;
    const unsure = last && mayHaveThrownMore(filled) && !filled?.advised;
    const stopped = () => last && this.#actions.add(entry.stopped(last));
    return [
      unsure &&
        button(`That was ${owner(names[last.player])} only throw`, stopped, { look: "quiet" }),
      sheets.length > SIDE_BY_SIDE && this.#allCards,
    ];
  }

  /**
   * With five dice down, it is of the next throw if some are shown as kept. But one that comes
   * straight after the fifth is a die too many.
   * @param {number} face
   */
  #enter(face) {
    const waited = performance.now() - this.#lastDie > TO_THROW;
    this.#lastDie = performance.now();
    const meant = this.#log?.latest === "hold" || (waited && this.#held.includes(true));
    if (meant && !this.rethrow.disabled && this.#held.includes(false))
      this.#actions.add(entry.keep(this.#held));
    this.#actions.add(entry.dice([face]));
  }

  /** @param {number} place It is kept or let go, if there is that choice; otherwise taken back. */
  #pressDie(place) {
    const game = this.#log?.game;
    if (!game || !allDown(game) || !game.rethrows) return this.#actions.add(entry.drop(place));
    this.#actions.add(entry.hold(this.#held.map((each, at) => each !== (at === place))));
  }
}
