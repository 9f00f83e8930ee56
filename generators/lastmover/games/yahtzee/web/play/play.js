// A whole game of Yahtzee against the site, or alone.

import { inSlices, remembering } from "#kit";
import { isOver } from "../model/game.js";
import { checkPlayed } from "../model/playing.js";
import { Loading } from "../table/loading.js";
import { SavedGame } from "../table/saving.js";
import { Screens } from "../table/screens.js";
import { reviewScreen } from "./review.js";
import { startScreen } from "./start.js";
import { PlayTable } from "./table.js";

/** @import { Widget } from "#kit" */
/** @import { StrategyData } from "../table/loading.js" */

/** @type {Widget<StrategyData & { perfect: { median: number }[] }>} */
export default {
  defaults: { game: "" },
  memory: { screen: "", start: "", aside: "" },
  fragment: "game",
  linkOnRequest: true,

  view(figure, data) {
    const saved = new SavedGame("yahtzee.play", figure, checkPlayed);
    const screens = new Screens(saved.note);
    const loading = new Loading(data, () => figure.redraw());
    const arrival = saved.log && !isOver(saved.log.game) ? "table" : "start";

    /**
     * Going anywhere answers a link, so the address lets go of it.
     * @param {"start" | "table" | "review"} screen It outlasts a reload, and Back.
     */
    const go = (screen) => figure.set({ game: "", screen });

    /** @param {string[]} entries */
    function begin(entries) {
      saved.begin(entries);
      go("table");
    }

    const table = new PlayTable(figure, saved, loading, go);
    figure.show(async ({ game: link, screen: left }, signal) => {
      const { log } = saved;
      const screen = left || arrival;
      if (link || screen === "start" || !log) {
        const resume = () => go(log && isOver(log.game) ? "review" : "table");
        const median = data.perfect[0].median;
        const start = () => startScreen({ link, log, median, begin, resume });
        const name = `start ${link} ${log}`;
        return screens.show(name, () => remembering(start(), figure, "start"), Boolean(link));
      }
      loading.start();
      const { outlook } = loading;
      if (screen === "review" && isOver(log.game) && outlook) {
        await inSlices(outlook.prepare(...log.games), signal);
        return screens.show(`review ${log}`, () => reviewScreen(log, outlook, { begin, go }), true);
      }
      table.draw(log);
      screens.show("table", () => table.element, true);
      return table.playOn(log, signal);
    });
    return [screens];
  },
};
