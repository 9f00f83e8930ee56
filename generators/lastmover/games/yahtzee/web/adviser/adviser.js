// Advice and a score sheet for a game with real dice.

import { remembering } from "#kit";
import { Refusal } from "#model/typed.js";
import { entry, seatIn } from "../model/entries.js";
import { copyOf } from "../model/mending.js";
import { Loading } from "../table/loading.js";
import { SavedGame } from "../table/saving.js";
import { Screens } from "../table/screens.js";
import { editScreen } from "./edit.js";
import { joinScreen } from "./join.js";
import { startScreen } from "./start.js";
import { AdviserTable } from "./table.js";

/** @import { Widget } from "#kit" */
/** @import { Game } from "../model/game.js" */
/** @import { StrategyData } from "../table/loading.js" */

/** The screen that is in front of the table, if any is, and what has been entered on each. */
const NO_FORMS = { screen: "", start: "", join: "", edit: "", aim: "" };

/** @type {Widget<StrategyData>} */
export default {
  memory: { ...NO_FORMS, aside: "" },
  linkOnRequest: true,

  view(figure, data) {
    const saved = new SavedGame("yahtzee.adviser", figure);
    const screens = new Screens(saved.note);
    const loading = new Loading(data, () => figure.redraw());
    const resume = () => figure.set({ screen: "", edit: "" });
    const start = () => figure.set({ screen: "start" });

    /** @param {string[]} entries */
    function begin(entries) {
      saved.begin(entries);
      figure.set(NO_FORMS);
    }

    function startForm() {
      /** @type {import("./start.js").Start["join"]} */
      const join = (alone, aim) => figure.set({ screen: alone ? "join alone" : "join", aim });
      return remembering(startScreen({ log: saved.log, begin, join, resume }), figure, "start");
    }

    /** @param {boolean} alone */
    function joinForm(alone) {
      const { screen, aim } = figure.settings;
      const finish = (/** @type {string} */ opening) => begin(aim ? [opening, aim] : [opening]);
      return remembering(joinScreen(alone, { finish, back: start }), figure, "join", screen);
    }

    /** @param {Game} game */
    function showEditForm(game) {
      /** @param {string} text */
      function finish(text) {
        const fault = saved.change((log) => log.add(text));
        if (fault) throw new Refusal(fault);
        resume();
      }
      // If another tab changes the cards, the form starts again from those.
      const cards = entry.edit(seatIn(game), game.sheets.map(copyOf));
      const form = () => editScreen(game, { finish, back: resume });
      screens.show(cards, () => remembering(form(), figure, "edit", cards), true);
    }

    const mend = () => figure.set({ screen: "edit" });
    const table = new AdviserTable(figure, saved, loading, { start, mend });
    figure.show(({ screen }, signal) => {
      const { log } = saved;
      const joining = screen.startsWith("join");
      if (!joining && (screen === "start" || !log)) {
        return screens.show(`start ${log}`, startForm, false);
      }
      loading.start();
      if (joining || !log) return screens.show(screen, () => joinForm(screen !== "join"), true);
      if (screen === "edit") return showEditForm(log.game);
      const drawn = table.draw(log, signal);
      screens.show("table", () => table.element, true);
      return drawn;
    });
    return [screens];
  },
};
