// A class's tally against the exact answer, with how surprising the difference is.

import { field, menu, numberBox, shareButton } from "../../../site/web/controls.js";
import { announcer, html, row } from "../../../site/web/dom.js";
import { count, percent } from "../../../site/web/model/numbers.js";
import { histogram } from "./histogram.js";
import { sequencesOf } from "./model/races.js";
import { fault, judge, MOST_WINS } from "./model/tally.js";

/** @import { Widget } from "../../../site/web/widget.js" */
/** @import { Race } from "./model/races.js" */

/** @type {Widget<{ races: Race[] }>} */
export default {
  defaults: { first: "HHT", second: "THH", firstWins: "", secondWins: "" },
  plainNames: true,
  fault,
  view(state, data) {
    const sequences = sequencesOf(data.races);
    const status = announcer();
    const chart = html("div");
    state.show((settings) => {
      chart.replaceChildren();
      const judged = judge(settings, data);
      if (!judged) return status.say(state.fault || "Type in both players' wins.");
      const { race, wins, games, surprise } = judged;
      status.say(
        `The second player won ${percent(wins / games)} of your ${count(games)} games. `,
        `The exact chance is ${race.win_exact} (${percent(race.win)}), `,
        `or ${(games * race.win).toFixed(1)} wins. `,
        `A tally at least this far off happens in ${howOften(surprise.tail)}. `,
        html("b", {}, verdict(surprise.tail)),
      );
      chart.append(histogram(surprise, wins));
    });
    return [
      row(
        field(state, "first", "First player's sequence", menu(sequences)),
        field(state, "firstWins", "First player's wins", numberBox(0, MOST_WINS)),
      ),
      row(
        field(state, "second", "Second player's sequence", menu(sequences)),
        field(state, "secondWins", "Second player's wins", numberBox(0, MOST_WINS)),
      ),
      status.element,
      chart,
      shareButton(state),
    ];
  },
};

/** @param {number} tail The chance of a tally at least as far off. */
function howOften(tail) {
  return tail < 0.001 ? "fewer than one class in a thousand" : `${percent(tail)} of classes`;
}

/** @param {number} tail */
function verdict(tail) {
  if (tail < 0.001) return "That is very surprising: check how the games were played.";
  if (tail < 0.05) return "That is unusual, but it happens.";
  return "That is ordinary luck.";
}
