// Bring a widget to life in its section of the page.

import { claimFragment, claimPlace, claimProgress } from "./address.js";
import { fill, html } from "./dom.js";
import { Figure } from "./figure.js";
import { keepFocus } from "./keys.js";
import { Journal } from "./model/journal.js";
import { PLAYED } from "./page/answers.js";
import "./widget.css";

/** @import { Child } from "./dom.js" */
/** @import { Settings } from "./model/state.js" */

/**
 * What a widget's module exports by default.
 * @template [Data=unknown] The rows of the widget's queries, by name.
 * @typedef {object} Widget
 * @property {Settings} [defaults] Every setting, with its value when no link gives one.
 * @property {Settings} [memory] More settings, which outlast Back and a reload but are in no link.
 * @property {(settings: Settings, data: Data) => string} [fault] What is wrong with these
 *   settings, in words for the reader; empty if nothing is.
 * @property {(settings: Settings, data: Data) => Settings} [respell] For a valid link, the
 *   settings of any menus as those spell them: "0.5" where the link says "50%".
 * @property {(figure: Figure, data: Data) => Child[]} view Builds the contents. It is called once.
 * @property {boolean} [plainNames] In the address, call a setting `name` rather than `id.name`.
 * @property {boolean} [linkOnRequest] Keep the settings out of the address until `figure.link()`.
 * @property {string} [fragment] The one setting that a link holds, after the # where no server sees it.
 */

const UNREADABLE = "The settings in that link could not be read, so these are the defaults.";

/**
 * Replace a section's "needs JavaScript" line with the widget.
 * @template Data
 * @param {string} id The section's id. Its JSON script holds the widget's data.
 * @param {Widget<Data>} widget The default export of the widget's module.
 */
export function mount(id, widget) {
  const section = document.getElementById(id);
  if (!section?.matches(".widget")) {
    throw new Error(`This page has no section ${id}, or a heading has taken its id.`);
  }
  /** @type {Data} */
  const data = JSON.parse(section.querySelector("script")?.textContent ?? "{}");
  const { defaults = {}, memory, plainNames = false, linkOnRequest = false, fragment } = widget;
  const place = fragment
    ? claimFragment(id, fragment, defaults[fragment], (value) => figure.set({ [fragment]: value }))
    : claimPlace(id, Object.keys(defaults), plainNames);
  const progress = claimProgress(id);
  const figure = new Figure(
    place,
    {
      defaults: { ...defaults, ...memory },
      fault: (settings) => widget.fault?.(settings, data) ?? "",
      respell: (settings) => widget.respell?.(settings, data) ?? {},
      linkOnRequest,
    },
    new Journal(
      progress.left.journal,
      (journal) => progress.save({ journal }),
      () => Math.random(),
    ),
  );

  const note = html("p", { class: "note", role: "status" });
  figure.mirror(() => fill(note, figure.linkFault && `${UNREADABLE} ${figure.linkFault}`));
  section.querySelector(".idle")?.replaceWith(html("div", {}, note, ...widget.view(figure, data)));

  if (progress.left.played) section.dispatchEvent(new Event(PLAYED, { bubbles: true }));
  else section.addEventListener(PLAYED, () => progress.save({ played: "yes" }), { once: true });

  // Coming Back, a browser may refill or clear the controls, and it fires no input event.
  addEventListener("pageshow", () => figure.refresh());
  keepFocus(section);
}
