// A person's worst positions, one at a time, to try again. Nothing here changes a saved game.

import { bold, button, fill, html, inSlices, joined } from "#kit";
import { faultIn } from "#model/typed.js";
import { moverIn, scoring } from "../model/game.js";
import { personOf } from "../model/names.js";
import { optionKeeping } from "../model/outlook.js";
import { mistakesOf, peopleIn } from "../model/review/history.js";
import { weightOf } from "../model/review/mistakes.js";
import { decisionAt, turnsOf } from "../model/review/turns.js";
import { checksum, logOf } from "../model/saved/record.js";
import { called, capital, doing, done, THROWS, todo } from "../model/wording.js";
import { better, cost } from "../review/choice.js";
import { Scoreboard } from "../table/scoreboard.js";
import { Scorecard } from "../table/scorecard.js";
import { Tray } from "../table/tray.js";
import { dayOf } from "./lists.js";
import { stampOf } from "./shelf.js";

/** @import { Cell } from "../model/game.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Decision } from "../model/review/mistakes.js" */
/** @import { Room } from "../table/room.js" */

/**
 * @typedef {object} Attempt
 * @property {number} at Which position, from the worst.
 * @property {boolean[]} held By die.
 * @property {number} [answer] The place of the option that was taken.
 * @property {string} [fault] Why the last tap was refused.
 */

const POSITIONS = 10;
const NONE_HELD = Array(5).fill(false);

export class Practice {
  #room;
  /** @type {Decision | undefined} What was done at the time. */
  #then;
  /** Tells one set of positions from another, since games can be mended or deleted meanwhile. */
  #positions = "";
  #count = html("span");
  #board = new Scoreboard(this.#count);
  #card = new Scorecard((cell) => this.#score(cell));
  #tray = new Tray((place) => this.#hold(place));
  #say = html("p", { class: "say", role: "status" });
  #rethrow = button("", () => this.#keep(), { first: true });
  #next = button("Next", () => this.#set({ at: this.#attempt.at + 1, held: NONE_HELD }), {
    first: true,
  });
  element;

  /** @param {Room} room The page's. */
  constructor(room) {
    this.#room = room;
    const leave = button("History", () => room.go("history", { who: room.figure.settings.who }));
    const hands = [
      this.#say,
      html("div", { class: "felt" }, this.#tray),
      html("div", { class: "buttons" }, leave, this.#rethrow, this.#next),
    ];
    const table = [this.#board, this.#card, html("div", { class: "hands" }, ...hands)];
    this.element = html("div", { class: "table practising folded no-chances" }, ...table);
  }

  /** @returns {Attempt} */
  get #attempt() {
    const { positions, ...attempt } = JSON.parse(this.#room.figure.settings.puzzle || "{}");
    return positions === this.#positions ? attempt : { at: 0, held: NONE_HELD };
  }

  /** @param {Attempt} attempt */
  #set(attempt) {
    this.#room.figure.set({ puzzle: JSON.stringify({ positions: this.#positions, ...attempt }) });
  }

  /** @param {AbortSignal} signal The task's. */
  async show(signal) {
    const { shelf, loading, screens, figure } = this.#room;
    const { who } = figure.settings;
    const people = peopleIn(shelf.contents().records, (record) => shelf.accountsOf(record));
    const person = people.find(({ name }) => personOf(name) === who);
    const mistakes = mistakesOf(person?.cards ?? []).slice(0, POSITIONS);
    this.#positions = checksum(
      mistakes.map(({ record, box, at }) => `${stampOf(record)} ${box} ${at}`),
    );
    const { at, held, answer, fault } = this.#attempt;
    if (!mistakes[at]) return figure.set({ screen: "history" });
    loading.start();
    const { outlook } = loading;
    if (!outlook) return screens.show("fetching", () => html("div", {}, loading.element), true);

    const { record, player, box } = mistakes[at];
    const turns = turnsOf(logOf(record).game);
    const own = turns.filter((turn) => turn.player === player && turn.box === box);
    await inSlices(outlook.prepare(own[0].before), signal);
    const then = (this.#then = decisionAt(turns, player, mistakes[at], outlook));
    const { game, options } = then;
    const open = answer === undefined;
    fill(this.#count, `${at + 1} of ${mistakes.length}`);
    this.#board.draw(game);
    const picked = open ? undefined : options[0].choice.move?.box;
    this.#card.draw(game, {
      offers: true,
      picked: picked === undefined ? undefined : { player, box: picked },
    });
    this.#tray.draw(game.dice, held, open && game.rethrows > 0);
    fill(
      this.#rethrow,
      game.rethrows ? `Rethrow ${held.filter((each) => !each).length}` : "Rethrow",
    );
    this.#rethrow.disabled = !open || !game.rethrows || !held.includes(false);
    fill(this.#next, at + 1 < mistakes.length ? "Next" : "Finish").className = open ? "" : "main";
    const how = game.rethrows ? "Tap dice to keep and press Rethrow, or tap a box." : "Tap a box.";
    const question = [
      bold(`${dayOf(record)}, ${THROWS[game.rethrows]}. What is best?`),
      ` ${fault ?? how}`,
    ];
    fill(
      this.#say,
      html("span", {}, ...(open ? question : [verdict(then, answer, player, outlook)])),
    );
    screens.show("practice", () => this.element, true);
  }

  /** @param {number} place */
  #hold(place) {
    const { at, held } = this.#attempt;
    this.#set({ at, held: held.map((each, other) => each !== (other === place)) });
  }

  #keep() {
    if (!this.#then) return;
    const { at, held } = this.#attempt;
    const { game, options } = this.#then;
    const option = optionKeeping(options, { dice: game.dice, held });
    if (option) this.#set({ at, held, answer: options.indexOf(option) });
  }

  /** @param {Cell} cell */
  #score({ player, box }) {
    const [then, { at, held, answer }] = [this.#then, this.#attempt];
    if (!then || answer !== undefined || player !== moverIn(then.game)) return;
    const fault = faultIn(() => scoring(then.game, box));
    if (fault) return this.#set({ at, held, fault });
    this.#set({
      at,
      held: NONE_HELD,
      answer: then.options.findIndex(({ choice }) => choice.move?.box === box),
    });
  }
}

/**
 * @param {Decision} then
 * @param {number} answer
 * @param {number} player
 * @param {Outlook} outlook
 */
function verdict(then, answer, player, outlook) {
  const now = { ...then, chosen: then.options[answer] };
  const name = called(then.game.names[player]);
  if (!weightOf(now)) {
    const best = todo(then.options[0].choice);
    const praise = answer ? `That is about as good as the best, to ${best}.` : `Yes: ${best}.`;
    return joined(
      bold(praise),
      ` At the time ${name} ${done(then.chosen.choice)}, which ${cost(then, outlook)}.`,
    );
  }
  const again = now.chosen === then.chosen ? "The same as last time. " : "";
  return joined(
    `${again}${capital(doing(now.chosen.choice))} ${cost(now, outlook)}. `,
    ...better(now, outlook),
  );
}
