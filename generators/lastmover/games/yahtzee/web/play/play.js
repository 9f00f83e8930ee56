// A whole game of Yahtzee against the site, or alone.

import { remembering } from "#kit";
import { stampOf } from "../history/shelf.js";
import { Room, ROOM_MEMORY } from "../table/room.js";
import { startScreen } from "./start.js";
import { PlayTable } from "./table.js";

/** @import { Widget } from "#kit" */
/** @import { StrategyData } from "../table/loading.js" */

/** @type {Widget<StrategyData & { perfect: { median: number }[] }>} */
export default {
  defaults: { game: "" },
  memory: { ...ROOM_MEMORY, start: "" },
  fragment: "game",
  linkOnRequest: true,

  view(figure, data) {
    const room = new Room(figure, data, "page");
    const table = new PlayTable(room);
    room.show(({ game: link, screen }, signal) => {
      const { now } = room.game;
      if (screen === "start" || !now) {
        const start = () => startScreen(room, link, data.perfect[0].median);
        const name = `start ${link} ${room.shelf.contents().records.map(stampOf)}`;
        return room.screens.show(name, () => remembering(start(), figure, "start"), Boolean(link));
      }
      room.loading.start();
      table.draw(now.log);
      room.screens.show(`table ${now.record.id}`, () => table.element, true);
      return table.playOn(now.log, signal);
    });
    return [room.screens];
  },
};
