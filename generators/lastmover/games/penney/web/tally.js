// A class's tally against the exact answer, with how surprising the difference is.

import { bold, field, html, menu, numberBox, row, shareButton } from "#kit";
import { faultIn } from "#model/typed.js";
import { histogram } from "./histogram.js";
import { sequencesOf } from "./model/races.js";
import { judge, read } from "./model/tally.js";

/** @import { Widget } from "#kit" */
/** @import { Race } from "./model/races.js" */

/** @type {Widget<{ races: Race[] }>} */
export default {
  defaults: { first: "HHT", second: "THH", firstWins: "", secondWins: "" },
  plainNames: true,
  fault: (settings, data) => faultIn(() => read(settings, data)),
  respell(settings, data) {
    const { race } = read(settings, data);
    return { first: race.opponent, second: race.sequence };
  },
  view(figure, data) {
    const sequences = sequencesOf(data.races);
    const chart = html("div");
    figure.show((settings) => {
      chart.replaceChildren();
      if (figure.fault) return figure.say(figure.fault);
      const judged = judge(read(settings, data));
      if (!judged) return figure.say("Type in both players' wins.");
      figure.say(judged.account, bold(judged.verdict));
      chart.append(histogram(judged.surprise, judged.wins, judged.expected));
    });
    return [
      row(
        field(figure, "first", "First player's sequence", menu(sequences)),
        field(figure, "firstWins", "First player's wins", numberBox()),
      ),
      row(
        field(figure, "second", "Second player's sequence", menu(sequences)),
        field(figure, "secondWins", "Second player's wins", numberBox()),
      ),
      figure.status,
      chart,
      shareButton(figure),
    ];
  },
};
