// Forms of many controls, which are read when they are sent.

import { html } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { State } from "./model/state.js" */

/** A line for a refusal, which a screen reader says at once. */
export const warning = () => html("p", { class: "warning", role: "alert" });

let groups = 0;

/** @param {HTMLInputElement} control */
const isTicked = ({ type }) => type === "radio" || type === "checkbox";

/**
 * Radio buttons side by side.
 * @param {string} legend The question.
 * @param {Child[]} answers What can be chosen.
 * @param {number} chosen The place of the answer that is chosen at first, or -1 for none.
 */
export function radios(legend, answers, chosen = 0) {
  const name = `switch-${groups++}`;
  const inputs = answers.map(() => html("input", { type: "radio", name, autocomplete: "off" }));
  if (chosen >= 0) inputs[chosen].checked = true;
  const labels = inputs.map((input, place) => html("label", {}, input, answers[place]));
  return {
    element: html("fieldset", { class: "switch" }, html("legend", {}, legend), ...labels),
    /** The place of the answer that is chosen, or -1. */
    read: () => inputs.findIndex((input) => input.checked),
  };
}

/**
 * A form that stays on the page.
 * @param {() => void} submit What Enter in a field does, or a button of type "submit".
 * @param {Child[]} children What is in it.
 */
export function form(submit, ...children) {
  const element = html("form", {}, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * Make what is entered on a screen outlast Back and a reload. When that is put back, the screen
 * itself gets an input event.
 * @param {HTMLElement} screen The screen.
 * @param {State} state The figure.
 * @param {string} setting The one that is to hold it.
 * @param {string} subject What the screen is about. What was entered about another is dropped.
 */
export function remembering(screen, state, setting, subject = setting) {
  const controls = /** @type {HTMLInputElement[]} */ ([
    ...screen.querySelectorAll("input, select"),
  ]);
  const [about, ...values] = state.settings[setting].split("\n");
  if (about === subject && values.length === controls.length) {
    for (const [place, control] of controls.entries()) {
      if (isTicked(control)) control.checked = values[place] === "true";
      else control.value = values[place];
    }
    screen.dispatchEvent(new Event("input"));
  }
  screen.addEventListener("input", () => {
    const entered = controls.map((each) => (isTicked(each) ? each.checked : each.value));
    state.set({ [setting]: [subject, ...entered].join("\n") });
  });
  return screen;
}
