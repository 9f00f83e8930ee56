// How often does the first player win with a given threshold?

import { numberBox } from "#kit";
import { experiment } from "#kit/experiment/experiment.js";
import { exact, player, read } from "./model/experiment.js";

export default experiment({
  defaults: { threshold: "50" },
  read,
  exact,
  player,
  controls: () => [{ name: "threshold", label: "Rethrow up to", control: numberBox() }],
  question: ({ threshold }) => [
    `You go first, and rethrow ${threshold} or less. `,
    "Your opponent rethrows unless ahead. How often do you win?",
  ],
});
