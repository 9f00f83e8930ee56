// A link that opens the hustle for a friend, with the reader's name in Blue's place.
// It is index.html?dare=1&from=NAME#penney-hustle, and the name may be left out.

import { button, copyButton, field, html, rest, row, sentences, update } from "#kit";
import { siteAddress } from "#kit/address.js";
import { nameFault } from "../model/hustle.js";
import "./dare.css";

/** @import { Widget } from "#kit" */

const WORDS = sentences({
  dare: "Pick any three coin flips. I bet I can pick three that beat them. First to three games.",
  copied: "Copied. Let them go first.",
  refused: "Copy it from the box.",
});

/** @type {Widget} */
export default {
  defaults: { name: "" },
  linkOnRequest: true,
  fault: ({ name }) => nameFault(name),

  view(figure) {
    const link = html("input", { readonly: "", "aria-label": "The link" });
    link.addEventListener("focus", () => link.select());
    /** @param {boolean} copied */
    function tell(copied) {
      if (!copied) link.focus();
      figure.say(copied ? WORDS.copied() : WORDS.refused());
    }
    const copy = copyButton("Copy the link", () => link.value, tell);
    // Closing the phone's sharing sheet counts as a failure, and needs no word.
    const send = button("Send it", () =>
      navigator.share({ text: WORDS.dare().textContent, url: link.value }).catch(() => {}),
    );

    figure.mirror(({ name }) => {
      const query = new URLSearchParams({ dare: "1" });
      if (name.trim()) query.set("from", name.trim());
      link.value = figure.fault ? "" : siteAddress(`index.html?${query}#penney-hustle`);
      for (const inText of document.querySelectorAll('article a[href*="?dare="]')) {
        if (link.value) update(inText, { href: link.value });
      }
      rest([copy, send], Boolean(figure.fault));
      figure.say(figure.fault);
    });
    const name = field(figure, "name", "Your name, if you want it on the dare", html("input"));
    return [name, link, row("share" in navigator && send, copy), figure.status];
  },
};
