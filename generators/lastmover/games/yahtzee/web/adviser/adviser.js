// A score pad for a game with real dice, with advice if it is wanted.

import { remembering } from "#kit";
import { Refusal } from "#model/typed.js";
import { stampOf } from "../history/shelf.js";
import { entry } from "../model/entries.js";
import { Room, ROOM_MEMORY } from "../table/room.js";
import { joinScreen, ticksScreen } from "./join.js";
import { playersScreen } from "./players.js";
import { startScreen } from "./start.js";
import { AdviserTable } from "./table.js";
import "./adviser.css";

/** @import { Widget } from "#kit" */
/** @import { Summary } from "../model/joining.js" */
/** @import { StrategyData } from "../table/loading.js" */
/** @import { Plan } from "./start.js" */

/** What has been entered on each form; and the plan for a game that is being joined. */
const NO_FORMS = { start: "", plan: "", join: "", mend: "" };

/** @type {Widget<StrategyData>} */
export default {
  memory: { ...ROOM_MEMORY, ...NO_FORMS },
  linkOnRequest: true,

  view(figure, data) {
    const room = new Room(figure, data, "real");
    const { screens, game: open } = room;
    const table = new AdviserTable(room);

    /**
     * @param {Plan} plan
     * @param {Summary[]} [joined]
     */
    function begin({ names, way, chances, target }, joined) {
      const aim = target === undefined ? [] : [entry.target(target)];
      room.begin(
        [entry.opening([...names.keys()], joined), ...aim],
        names,
        { way, chances },
        NO_FORMS,
      );
    }

    function showStart() {
      const join = (/** @type {Plan} */ plan) => room.go("join", { plan: JSON.stringify(plan) });
      const games = room.shelf.contents().records.map(stampOf);
      const form = () => remembering(startScreen(room, { begin, join }), figure, "start");
      screens.show(`start ${games}`, form, false);
    }

    /** @param {Plan} plan */
    function showJoin(plan) {
      const finish = (/** @type {Summary[]} */ cards) => begin(plan, cards);
      const form = () => joinScreen(plan.names, { finish, back: () => room.go("start") });
      const subject = JSON.stringify(plan.names);
      screens.show(`join ${subject}`, () => remembering(form(), figure, "join", subject), true);
    }

    const back = () => room.go("table", { mend: "" });
    /** @type {(...change: Parameters<typeof open.change>) => void} */
    function finish(...change) {
      const fault = open.change(...change);
      if (fault) throw new Refusal(fault);
      back();
    }

    room.show(({ screen, plan, who }, signal) => {
      if (screen === "join" && plan) return showJoin(JSON.parse(plan));
      if (screen === "start" || screen === "join" || !open.now) return showStart();
      room.loading.start();
      const { record, log } = open.now;
      if (screen === "players" || screen === "ticks") {
        const next = { finish, back };
        const form = () =>
          screen === "ticks"
            ? ticksScreen(log.game, Number(who), next)
            : playersScreen(log.game, next);
        // If another tab changes the game, the form starts again from that.
        const subject = `${screen} ${who} ${record.id} ${log.entries.length}`;
        return screens.show(subject, () => remembering(form(), figure, "mend", subject), true);
      }
      const drawn = table.draw(open.now, signal);
      screens.show(`table ${record.id}`, () => table.element, true);
      return drawn;
    });
    return [screens];
  },
};
