// A widget's settings, its game's journal, and the one task that it has running.

import { faultIn, Refusal } from "./typed.js";

/** @import { Journal } from "./journal.js" */

/** @typedef {Record<string, string>} Settings Text, just as a control or an address holds it. */

/**
 * Where one widget's settings are kept.
 * @typedef {object} Place
 * @property {Settings} linked Those that the address gave when the page opened.
 * @property {Settings} [remembered] Those last saved here, if this is Back or a reload.
 * @property {(settings: Settings, inAddress: boolean) => void} save
 * @property {() => string} address The page's address, with all that has been saved in it.
 */

/**
 * @typedef {object} Rules
 * @property {Settings} defaults
 * @property {(settings: Settings) => string} fault Empty for valid settings.
 * @property {(settings: Settings) => Settings} [respell] Some of a valid link's settings, as their
 *   controls spell them.
 * @property {boolean} [linkOnRequest] Only `link()` puts the settings in the address.
 */

/** @type {WeakMap<AbortSignal, Journal>} */
const journals = new WeakMap();

/**
 * Whether a task is only going back over a game that the reader has already seen.
 * @param {AbortSignal} signal The task's signal.
 */
export const isRetracing = (signal) => Boolean(journals.get(signal)?.retracing);

export class State {
  #place;
  #rules;
  #settings;
  #running = new AbortController();
  /** @type {((settings: Settings) => void)[]} */
  #mirrors = [];
  /** @type {((settings: Settings, signal: AbortSignal) => unknown) | undefined} */
  #draw;

  /** What is wrong with the link, while the defaults stand in for it; otherwise empty. */
  linkFault = "";

  /**
   * Start from what the reader left here; failing that the link; failing that the defaults.
   * @param {Place} place Where the settings come from, and are saved.
   * @param {Rules} rules What the widget says of its settings.
   * @param {Journal} journal The game that is played under those settings, if there is one.
   */
  constructor(place, rules, journal) {
    this.journal = journal;
    this.#place = place;
    this.#rules = rules;
    this.#settings = { ...rules.defaults, ...(place.remembered ?? place.linked) };
    if (place.remembered) return;
    this.linkFault = this.fault;
    if (this.linkFault) this.#settings = { ...rules.defaults };
    else Object.assign(this.#settings, rules.respell?.(this.#settings));
  }

  /** @returns {Readonly<Settings>} */
  get settings() {
    return this.#settings;
  }

  /** What is wrong with the settings, in words for the reader; empty if nothing is. */
  get fault() {
    return this.#rules.fault(this.#settings);
  }

  /** The running task's signal, for whatever it waits for. */
  get signal() {
    return this.#running.signal;
  }

  /**
   * Hold a setting to the values that its control can show. A link with any other gives the defaults.
   * @param {string} name The setting's name.
   * @param {string[] | ((text: string, subject: string) => string)} allowed Those values; or a function
   *   that spells a text as one of them, or throws a `Refusal` that begins with the subject.
   */
  restrict(name, allowed) {
    const [text, subject] = [this.#settings[name], `The setting “${name}”`];
    const fault = faultIn(() => {
      if (!Array.isArray(allowed)) this.#settings[name] = allowed(text, subject);
      else if (!allowed.includes(text))
        throw new Refusal(`${subject} is one of ${allowed.join(", ")}.`);
    });
    if (!fault) return;
    this.#settings = { ...this.#rules.defaults };
    this.linkFault = fault;
    this.refresh();
    this.redraw();
  }

  /**
   * Change some settings. The controls, the result and the address all follow, except that the
   * address never takes settings with a fault. Any game starts afresh.
   * @param {Settings} changes The new values, by name.
   */
  set(changes) {
    this.#settings = { ...this.#settings, ...changes };
    this.linkFault = "";
    this.#place.save(this.#settings, !this.fault && !this.#rules.linkOnRequest);
    this.journal.clear();
    this.refresh();
    this.redraw();
  }

  /**
   * Record in the settings how far the drawn result has got, without drawing it again.
   * @param {Settings} changes The new values, by name.
   */
  note(changes) {
    this.#settings = { ...this.#settings, ...changes };
    this.#place.save(this.#settings, false);
  }

  /** Put the settings in the address, and return a link that replays them. */
  link() {
    this.#place.save(this.#settings, !this.fault);
    return this.#place.address();
  }

  /**
   * Say how the result is drawn. It is drawn now and after every change, each time as a new task.
   * @param {(settings: Settings, signal: AbortSignal) => unknown} draw It should check `fault`.
   */
  show(draw) {
    this.#draw = draw;
    this.redraw();
  }

  /** Draw the result afresh from the same settings. */
  redraw() {
    const draw = this.#draw;
    if (draw) this.start((signal) => draw(this.#settings, signal));
  }

  /**
   * Keep a control true to the settings. This cancels nothing.
   * @param {(settings: Settings) => void} copy Called now, after every change, and on Back.
   */
  mirror(copy) {
    this.#mirrors.push(copy);
    copy(this.#settings);
  }

  /** Copy the settings to the controls again. */
  refresh() {
    for (const copy of this.#mirrors) copy(this.#settings);
  }

  /** Cancel the running task, if there is one. */
  cancel() {
    this.#running.abort();
  }

  /**
   * Cancel the running task, and begin another at once.
   * @param {(signal: AbortSignal) => unknown} task It hands the signal to whatever it waits for,
   *   such as `pause`, and so ends there once it has been cancelled.
   */
  async start(task) {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    journals.set(signal, this.journal);
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
