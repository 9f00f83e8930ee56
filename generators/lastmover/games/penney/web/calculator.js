// Any race on any coin, with Conway's working.

import { coins, html, sentences } from "#kit";
import { calculator } from "#kit/calculator.js";
import { read, repeated, stated } from "./model/calculator.js";
import { conway } from "./model/conway.js";

/** @import { Widget } from "#kit" */
/** @import { Overlap } from "./model/conway.js" */

const WORDS = sentences({
  odds: "{repeated} You win **{win}**, draw {draw} and lose {loss}.",
  stakes: "Each gambler starts with £1, and every bet is fair.",
  step: "If {ending} wins, the team backing {start} holds £{score}. {found}",
});
const FIELDS = {
  yours: { label: "Yours", initial: "HHHT", capitals: true },
  theirs: { label: "Theirs", initial: "HHTH", capitals: true },
  heads: { label: "Chance of heads", initial: "1/2", wide: true },
};

/** @param {Overlap} overlap */
function step({ ending, start, fits, score }) {
  const found = fits.length ? `Lengths that fit: ${fits.join(", ")}.` : "Nothing fits.";
  const facts = { ending: coins(ending), start: coins(start), score: `${score}`, found };
  return html("li", {}, WORDS.step(facts));
}

/** @type {Widget} */
export default {
  plainNames: true,
  ...calculator(FIELDS, read, ({ yours, theirs, heads }, settings) => {
    const odds = conway(yours, theirs, heads);
    const [win, draw, loss] = stated(odds);
    const steps = odds.working.map(step);
    const working = [html("p", { class: "note" }, WORDS.stakes()), html("ol", {}, ...steps)];
    return {
      said: [WORDS.odds({ repeated: repeated(settings), win, draw, loss })],
      more: [...(steps.length ? working : []), html("p", {}, odds.reason)],
    };
  }),
};
