// The frame of a calculator: fields that are kept in the link, and an answer that follows them.

import { field } from "./controls.js";
import { shareButton } from "./copy.js";
import { html, joined } from "./dom.js";
import { faultIn, faultInLink } from "./model/typed.js";
import "./calculator.css";

/** @import { Child } from "./dom.js" */
/** @import { Settings } from "./model/state.js" */
/** @import { Widget } from "./widget.js" */

/**
 * @typedef {object} Field
 * @property {string} label The words above its box.
 * @property {string} initial What it holds until the reader, or a link, says otherwise.
 * @property {boolean} [whole] It takes only digits, so a phone can offer its number pad.
 * @property {boolean} [capitals] A phone starts it in capital letters.
 * @property {boolean} [wide] It has a line to itself.
 */

/**
 * @typedef {object} Answer
 * @property {Child[]} said The main result, which a screen reader announces.
 * @property {Child[]} [more] Whatever stands below it.
 */

/**
 * A widget that answers as the reader types.
 * @template Question
 * @param {Record<string, Field>} fields By the name that each has in a link.
 * @param {(settings: Settings) => Question} read Gives the question, or throws a `Refusal`.
 * @param {(question: Question, settings: Settings) => Answer} answer Works it out.
 * @returns {Widget}
 */
export function calculator(fields, read, answer) {
  const named = Object.entries(fields);
  /** @param {Settings} settings */
  const fault = (settings) => faultIn(() => read(settings));
  return {
    defaults: Object.fromEntries(named.map(([name, { initial }]) => [name, initial])),
    fault: (settings) => faultInLink(() => read(settings)),
    view(figure) {
      const { status } = figure;
      const below = html("div", { class: "working" });
      const boxes = named.map(([, { whole, capitals }]) =>
        html("input", {
          inputmode: whole ? "numeric" : "text",
          autocapitalize: capitals ? "characters" : undefined,
          spellcheck: "false",
        }),
      );
      figure.show((settings) => {
        const wrong = fault(settings);
        const { said, more = [] } = wrong ? { said: [wrong] } : answer(read(settings), settings);
        status.say(joined(...said));
        status.element.classList.toggle("fault", Boolean(wrong));
        below.replaceChildren(html("div", {}, ...more));
        for (const [place, [name, { initial }]] of named.entries()) {
          // A box has a part in the fault if putting it back would change what is wrong.
          const guilty = Boolean(wrong) && fault({ ...settings, [name]: initial }) !== wrong;
          boxes[place].setAttribute("aria-invalid", `${guilty}`);
        }
      });
      const labelled = named.map(([name, { label, wide = false }], place) => {
        const element = field(figure, name, label, boxes[place]);
        element.classList.toggle("wide", wide);
        return element;
      });
      const form = html("div", { class: "row fields" }, ...labelled);
      return [form, status, below, shareButton(figure)];
    },
  };
}
