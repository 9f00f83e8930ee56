// Buttons that copy text.

import { button, rest } from "./controls.js";
import { fill, html } from "./dom.js";

/** @import { State } from "./model/state.js" */

/**
 * A button that copies some text, if the browser allows that.
 * @param {string} words What it shows.
 * @param {() => string} text Gives the text.
 * @param {(copied: boolean) => unknown} tell Says whether it worked.
 */
export function copyButton(words, text, tell) {
  return button(words, async () => {
    const copying = text();
    try {
      await navigator.clipboard.writeText(copying);
      tell(true);
    } catch {
      tell(false);
    }
  });
}

/**
 * A button that copies a link to the settings.
 * @param {State} state The figure.
 */
export function shareButton(state) {
  const said = html("span", { class: "note", role: "status" });
  const share = copyButton(
    "Copy link",
    () => state.link(),
    (copied) => fill(said, copied ? " Copied." : " Copy it from the address bar."),
  );
  state.mirror(() => {
    rest([share], Boolean(state.fault));
    fill(said);
  });
  return html("span", {}, share, said);
}
