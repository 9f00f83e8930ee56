// How often does joining the minority win?

import { experiment } from "#kit/experiment/experiment.js";
import { controls, defaults, respell } from "./controls.js";
import { exact, player } from "./model/experiment.js";
import { readRoom } from "./model/rooms.js";

export default experiment({
  defaults,
  read: readRoom,
  respell,
  exact,
  player,
  controls,
  question: ({ players }) => [
    `You always join the minority in a room of ${players}. How often do you win?`,
  ],
});
