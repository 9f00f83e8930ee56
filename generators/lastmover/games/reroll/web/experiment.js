// How often does the first player win with a given threshold?

import { numberBox } from "../../../site/web/controls.js";
import { experiment } from "../../../site/web/experiment/experiment.js";
import { exact, player, sidesOf } from "./model/experiment.js";

export default experiment({
  defaults: { threshold: "50" },
  exact,
  player,
  controls: (data) => [
    { name: "threshold", label: "Rethrow up to", control: numberBox(0, sidesOf(data)) },
  ],
  rule: (data) => `The threshold must be a whole number from 0 to ${sidesOf(data)}.`,
  question: ({ threshold }) => [
    `You go first, and rethrow ${threshold} or less. `,
    "Your opponent rethrows unless ahead. How often do you win?",
  ],
});
