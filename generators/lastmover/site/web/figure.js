// What a widget's view is handed: its state, its voice, and its ways to ask the reader.

import { button, buttonRow, offer, rest } from "./controls.js";
import { announcer } from "./dom.js";
import { State } from "./model/state.js";
import { PLAYED } from "./page/answers.js";

/** @import { ButtonOptions } from "./controls.js" */
/** @import { Child } from "./dom.js" */

export class Figure extends State {
  /** The line in which it speaks, for the view to place. */
  status = announcer();
  /** The row in which `ask` puts its buttons, for the view to place. */
  answers = buttonRow();
  /** @type {HTMLElement[]} The options that the game is waiting for. */
  #offered = [];

  /** Show some sentences, and tell them to a screen reader. */
  say = this.status.say;
  /** Stands in for `Math.random`. Its draws outlast Back and a reload. */
  random = this.journal.random;

  /** Say that the reader has reached the figure's point, so the answer below it may be shown. */
  played = () => void this.status.element.dispatchEvent(new Event(PLAYED, { bubbles: true }));

  /**
   * A button for `pick`. It rests until that offers it.
   * @param {Child} words What it shows.
   * @param {ButtonOptions} [options] As for `button`.
   */
  option(words, options) {
    const element = button(
      words,
      () => this.journal.answer(this.#offered.indexOf(element)),
      options,
    );
    rest([element], true);
    return element;
  }

  /**
   * Wait for one of some options to be pressed. The choice outlasts Back and a reload.
   * @param {HTMLElement[]} options What `option` gave.
   * @returns {Promise<number>} Its place among them.
   */
  async pick(options) {
    rest(options, false);
    this.#offered = options;
    const place = await this.journal.ask(options.length);
    rest(options, true);
    return place;
  }

  /** @type {(...answers: string[]) => Promise<number>} As `pick`, with the buttons of `answers`. */
  ask = (...answers) => {
    // The same buttons serve every question, so that the focus stays where it is.
    while (this.answers.children.length < answers.length) this.answers.append(this.option(""));
    const buttons = [...this.answers.querySelectorAll("button")];
    for (const [place, each] of buttons.entries()) {
      each.hidden = place >= answers.length;
      offer(each, answers[place] ?? "", !each.hidden);
    }
    return this.pick(buttons.slice(0, answers.length));
  };

  /** Whatever the last task was waiting for is no longer on offer. */
  redraw() {
    rest(this.#offered, true);
    super.redraw();
  }

  /** Forget the game, and begin it again under the same settings. */
  restart = () => {
    this.journal.clear();
    this.redraw();
  };
}
