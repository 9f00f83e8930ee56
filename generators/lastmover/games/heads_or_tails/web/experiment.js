// How often does joining the minority win?

import { experiment } from "../../../site/web/experiment/experiment.js";
import { controls, defaults } from "./controls.js";
import { exact, player } from "./model/experiment.js";
import { rule } from "./model/rooms.js";

export default experiment({
  defaults,
  exact,
  player,
  controls,
  rule,
  question: ({ players }) => [
    `You always join the minority in a room of ${players}. How often do you win?`,
  ],
});
