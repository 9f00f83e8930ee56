// The "Show the working" switch. `theme/main.html` applies the remembered choice before the first paint.

import { keep, recall } from "../storage.js";

const HIDDEN = "no-working";
/** The event by which the window learns that the switch has moved. */
export const WORKING_CHANGED = "workingchanged";

/** Whether queries and downloads are on show. They always are on a page with no switch. */
export const workingIsShown = () => !document.documentElement.classList.contains(HIDDEN);

/** Make the page's switch work, if it has one. */
export function enableWorking() {
  const control = document.querySelector(".working-switch");
  if (!control) return;

  /** @param {boolean} shown */
  const show = (shown) => {
    document.documentElement.classList.toggle(HIDDEN, !shown);
    control.setAttribute("aria-checked", `${shown}`);
    dispatchEvent(new Event(WORKING_CHANGED));
  };
  show(workingIsShown());
  control.addEventListener("click", () => {
    show(!workingIsShown());
    keep("working", workingIsShown() ? "shown" : "hidden");
  });
  for (const save of document.querySelectorAll(".save-chart")) {
    save.addEventListener("click", () => {
      const place = save.getBoundingClientRect().top;
      const fold = /** @type {HTMLDetailsElement} */ (save.nextElementSibling);
      show(true);
      fold.open = true;
      fold.querySelector("summary")?.focus({ preventScroll: true });
      // The folds and charts that have just appeared higher up must not push this one away.
      scrollBy({ top: fold.getBoundingClientRect().top - place, behavior: "instant" });
    });
  }
  // It may have been changed on another page while this one was kept for Back, or in another tab.
  document.addEventListener("visibilitychange", () => {
    const choice = recall("working");
    if (choice) show(choice === "shown");
  });
}
