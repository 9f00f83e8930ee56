// Buttons, and controls that are tied to a figure's settings.

import { fill, html, update } from "./dom.js";
import { faultIn, readWhole, Refusal } from "./model/typed.js";

/** @import { Child } from "./dom.js" */
/** @import { Settings, State } from "./model/state.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * @typedef {object} ButtonOptions
 * @property {string} [look] Its class. On a stage, "plain" is paler than the main button.
 * @property {string} [name] What a screen reader calls it, if its words will not do.
 * @property {true} [quick] Every tap counts, as on a keypad. Otherwise a double tap is one press.
 * @property {true} [first] It takes the focus from a control that goes away.
 */

/** Milliseconds: a change this soon after a press is its result, and a later one is news. */
const AT_ONCE = 100;
/** Milliseconds for which news is shown before it can be pressed. */
const TO_NOTICE = 450;

let lastPress = Infinity;
/** @type {WeakMap<Element, { resting?: boolean, timer?: number }>} Why each button does nothing. */
const reasons = new WeakMap();

/**
 * A button.
 * @param {Child} words What it shows.
 * @param {(event: MouseEvent) => unknown} press What it does, unless it is at `rest`.
 * @param {ButtonOptions} options Anything unusual about it.
 */
export function button(words, press, { look, name, quick, first } = {}) {
  const marks = { class: look, "aria-label": name, "data-quick": quick, "data-first": first };
  const element = html("button", { type: "button", ...marks }, words);
  element.addEventListener("click", (event) => {
    if (element.getAttribute("aria-disabled") === "true") return;
    lastPress = performance.now();
    press(event);
  });
  return element;
}

/**
 * @param {Element} element
 * @param {{ resting?: boolean, timer?: number }} change
 */
function giveReason(element, change) {
  const now = { ...reasons.get(element), ...change };
  reasons.set(element, now);
  update(element, { "aria-disabled": Boolean(now.resting || now.timer) });
}

/**
 * Stop buttons from working, or start them again. A disabled button would lose the focus.
 * @param {HTMLElement[]} buttons The buttons.
 * @param {boolean} resting Whether they are to stop.
 */
export function rest(buttons, resting) {
  for (const element of buttons) giveReason(element, { resting });
}

/**
 * Rest a button for a moment, so that a press that was meant for how things were does nothing.
 * @param {HTMLElement} element The button.
 */
export function settle(element) {
  clearTimeout(reasons.get(element)?.timer);
  giveReason(element, { timer: setTimeout(() => giveReason(element, { timer: 0 }), TO_NOTICE) });
}

/**
 * Give a button new words. If no press has just brought them, it settles first.
 * @param {HTMLElement} element The button.
 * @param {string} words What it now says.
 * @param {boolean} live Whether it works, or rests.
 */
export function offer(element, words, live = true) {
  const changed = element.textContent !== words;
  if (changed) fill(element, words);
  if (changed && live && performance.now() - lastPress > AT_ONCE) settle(element);
  rest([element], !live);
}

/**
 * Buttons that share a line.
 * @param {Child[]} buttons The buttons.
 */
export function buttonRow(...buttons) {
  return html("div", { class: "answers" }, ...buttons);
}

/**
 * Buttons of which one is down, tied to a setting.
 * @param {State} state The figure.
 * @param {string} name The setting's name.
 * @param {Record<string, string>} options What each value's button says.
 * @param {Settings} resets Other settings to change whenever the reader changes this one.
 */
export function switches(state, name, options, resets = {}) {
  state.restrict(name, Object.keys(options));
  const buttons = Object.entries(options).map(([value, words]) => {
    const choose = () => state.settings[name] !== value && state.set({ ...resets, [name]: value });
    const element = button(words, choose);
    state.mirror((settings) => update(element, { "aria-pressed": settings[name] === value }));
    return element;
  });
  return buttonRow(...buttons);
}

/** @type {typeof switches} Drawn as tabs, where they could be mistaken for other buttons. */
export const tabs = (...given) => update(switches(...given), { class: "answers tabs" });

/**
 * A labelled slider, tied to a setting that is a whole number.
 * @param {State} state The figure.
 * @param {string} name The setting's name.
 * @param {string} label The words above it. A # stands for its value.
 * @param {{ min: number, max: number, step?: number, spoken?: (value: number) => string }} range
 *   Its values, and how a screen reader says each.
 */
export function slider(state, name, label, { spoken, min, max, step = 1 }) {
  state.restrict(name, (text, subject) => {
    const value = readWhole(text, min, max, subject);
    if ((value - min) % step) throw new Refusal(`${subject} goes in steps of ${step}.`);
    return `${value}`;
  });
  const input = html("input", { type: "range", min, max, step });
  const element = field(state, name, label, input);
  state.mirror((settings) => {
    fill(element.children[0], label.replace("#", settings[name]));
    update(input, { "aria-valuetext": spoken?.(Number(settings[name])) });
  });
  return element;
}

/** A box for a whole number. It holds text, since `type="number"` drops or alters some typing. */
export function numberBox() {
  return html("input", { inputmode: "numeric" });
}

/**
 * A box for a whole number, between buttons that take one off and add one.
 * @param {State} state The figure.
 * @param {string} name The setting's name.
 * @param {string} label What a screen reader calls it.
 * @param {() => [number, number]} range Gives the least and the most that the buttons reach.
 */
export function stepper(state, name, label, range) {
  /** @param {number} step */
  function press(step) {
    const [least, most] = range();
    const typed = state.settings[name];
    const read = () => readWhole(typed, -Infinity, Infinity);
    const value = (faultIn(read) ? least : read()) + step;
    state.set({ [name]: `${Math.max(least, Math.min(most, value))}` });
  }
  const less = button("−", () => press(-1), { name: `${label}: one less`, quick: true });
  const more = button("+", () => press(1), { name: `${label}: one more`, quick: true });
  return html("div", { class: "stepper" }, less, field(state, name, label, numberBox()), more);
}

/**
 * A drop-down menu.
 * @param {string[]} values What can be chosen.
 * @param {(value: string) => string} wording How each value is shown.
 */
export function menu(values, wording = String) {
  return html("select", {}, ...values.map((value) => html("option", { value }, wording(value))));
}

/**
 * A labelled box or menu that always shows one setting, and changes it.
 * @param {State} state The figure.
 * @param {string} name The setting's name.
 * @param {string} label The words above the control.
 * @param {Control} control The control.
 * @param {Settings} resets As for `switches`.
 */
export function field(state, name, label, control, resets = {}) {
  if (!(name in state.settings)) throw new Error(`The setting ${name} has no default.`);
  if (control instanceof HTMLSelectElement) {
    const values = [...control.options].map((option) => option.value);
    state.restrict(name, values);
  }
  // Otherwise the browser would restore its own idea of the value on Back.
  control.autocomplete = "off";
  control.addEventListener("input", () => state.set({ ...resets, [name]: control.value }));
  state.mirror((settings) => {
    // Setting even the same value would move the caret.
    if (control.value !== settings[name]) control.value = settings[name];
  });
  return html("label", {}, html("span", {}, label), control);
}
