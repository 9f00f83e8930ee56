// A Copy button under each piece of text that is meant to be pasted elsewhere.

import { copyButton } from "../copy.js";
import { html } from "../dom.js";

/** @param {Element} text A textarea, a quotation or a block of code. */
function select(text) {
  if (text instanceof HTMLTextAreaElement) text.select();
  else getSelection()?.selectAllChildren(text);
}

/** Give the page's copyable texts their buttons. */
export function enableCopying() {
  for (const text of document.querySelectorAll(".copyable :is(textarea, code, blockquote)")) {
    const said = html("span", { role: "status" });
    const copy = copyButton(
      "Copy",
      () => text.textContent.trim(),
      (copied) => {
        if (!copied) select(text);
        said.textContent = copied ? "Copied." : "It is selected, for you to copy.";
      },
    );
    copy.className = "md-button";
    text.closest(".copyable")?.append(html("p", {}, copy, said));
  }
}
