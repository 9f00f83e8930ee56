// Blur the words that give a stage's answer away, until the reader has played it or moved on.

import { note, noted } from "./visit.js";

/** The event by which a stage says that the reader has reached its point. */
export const PLAYED = "played";
/** Pixels of a stage that have left the top of the screen before the reader can have moved on. */
const SKIPPED = 40;

/** Veil each answer that follows a stage. Playing, scrolling on, a tap or the focus lifts it. */
export function enableAnswers() {
  for (const answer of document.querySelectorAll(":is(.stage, .widget) + .answer")) {
    const stage = /** @type {Element} */ (answer.previousElementSibling);
    const veiled = new AbortController();
    const { signal } = veiled;
    const lift = () => {
      answer.classList.remove("veiled");
      veiled.abort();
    };
    const liftIfSkipped = () => {
      const { top, bottom } = stage.getBoundingClientRect();
      if (top < -SKIPPED && bottom < innerHeight / 2) lift();
    };
    answer.classList.add("veiled");
    stage.addEventListener(PLAYED, lift, { signal });
    answer.addEventListener("click", lift, { signal });
    answer.addEventListener("focusin", lift, { signal });
    addEventListener("scroll", liftIfSkipped, { signal, passive: true });
    liftIfSkipped();
  }
  for (const stage of document.querySelectorAll(".stage:has(> .tell)")) tellOnRequest(stage);
  // Whoever follows a link to a part of the page has come for what it says.
  // eslint-disable-next-line no-restricted-syntax -- it leaves the address as it is
  addEventListener("hashchange", () => document.documentElement.classList.remove("guessing"));
}

/**
 * A reader who would rather not play can have the chart that stands in for the stage on paper.
 * @param {Element} stage
 */
function tellOnRequest(stage) {
  const chart = /** @type {HTMLElement} */ (stage.querySelector(":scope > .chart"));
  const tell = () => {
    stage.classList.add("told");
    stage.dispatchEvent(new Event(PLAYED));
  };
  if (noted(chart.id)) tell();
  stage.querySelector(":scope > .tell")?.addEventListener("click", () => {
    tell();
    note(chart.id, "told");
    chart.tabIndex = -1;
    chart.focus({ preventScroll: true });
    chart.scrollIntoView({ block: "nearest" });
  });
}
