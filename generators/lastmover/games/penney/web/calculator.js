// Any race on any coin, with Conway's working.

import { field, shareButton } from "../../../site/web/controls.js";
import { announcer, coins, html, row } from "../../../site/web/dom.js";
import { percent } from "../../../site/web/model/numbers.js";
import { calculate, fault } from "./model/calculator.js";

/** @import { Ratio } from "../../../site/web/model/fractions.js" */
/** @import { Widget } from "../../../site/web/widget.js" */
/** @import { Odds, Overlap } from "./model/conway.js" */

/** @type {Widget} */
export default {
  defaults: { yours: "HHHT", theirs: "HHTH", heads: "1/2" },
  plainNames: true,
  fault,
  view(state) {
    const status = announcer();
    const working = html("div", { class: "working" });
    state.show((settings) => {
      const odds = calculate(settings);
      working.replaceChildren(...(odds ? explanation(odds) : []));
      if (!odds) return status.say(state.fault);
      const rest = `, draw ${both(odds.draw)} and lose ${both(odds.loss)}.`;
      status.say("You win ", html("b", {}, both(odds.win)), rest);
    });
    const fields = row(
      field(state, "yours", "Yours", textBox()),
      field(state, "theirs", "Theirs", textBox()),
      field(state, "heads", "Chance of heads", textBox()),
    );
    return [fields, status.element, working, shareButton(state)];
  },
};

function textBox() {
  return html("input", { autocapitalize: "characters", spellcheck: "false" });
}

/** @param {Ratio} chance */
function both(chance) {
  return `${chance} (${percent(chance.toNumber(), 2)})`;
}

/** @param {Odds} odds */
function explanation({ working, reason }) {
  if (!working.length) return [html("p", {}, reason)];
  return [
    html("p", { class: "note" }, "Each fit scores one over its chance."),
    html("ol", {}, ...working.map(step)),
    html("p", {}, reason),
  ];
}

/** @param {Overlap} overlap */
function step({ ending, start, fits, score }) {
  const found = fits.length ? `fits by ${fits.join(" and by ")}` : "no fit";
  return html("li", {}, coins(ending), " into ", coins(start), `: ${found}. Score ${score}.`);
}
