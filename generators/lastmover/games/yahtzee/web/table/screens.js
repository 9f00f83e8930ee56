// One screen at a time: the start, a form, the table or the review.

import { fill, firstIn, html, update } from "#kit";
import "./table.css";
import "./card.css";
import "./screens.css";

export class Screens {
  #place = html("div");
  #area = html("div", { class: "play-area" }, this.#place);
  /** That of the screen on show. */
  name = "";
  element = html("div", { class: "yahtzee" }, this.#area);

  /** @param {HTMLElement} note It stays above every screen, and comes into view with each. */
  constructor(note) {
    this.#area.prepend(note);
  }

  /**
   * Show a screen, unless it is on show, and take the view and the focus to it.
   * @param {string} name It must differ whenever the screen has to be built afresh.
   * @param {() => HTMLElement} build Gives the screen, which takes the focus unless something in it
   *   is `first`.
   * @param {boolean} urgent Whether to do that even as the page opens.
   */
  show(name, build, urgent) {
    const last = this.name;
    if (last === name) return;
    this.name = name;
    const screen = update(build(), { tabindex: -1 });
    fill(this.#place, screen);
    const bringIntoView = () => {
      this.#area.scrollIntoView({ block: "start" });
      // On a screen too short for it all, the dice and buttons matter most.
      screen.querySelector(".buttons")?.scrollIntoView({ block: "nearest" });
    };
    const arrive = () => {
      bringIntoView();
      (firstIn(screen) ?? screen).focus({ preventScroll: true });
      // The words above take up other room once their font is here.
      if (document.fonts.status === "loading") document.fonts.ready.then(bringIntoView);
    };
    // The first screen is shown before the figure is in the page.
    if (last) arrive();
    else if (urgent) requestAnimationFrame(arrive);
  }
}
