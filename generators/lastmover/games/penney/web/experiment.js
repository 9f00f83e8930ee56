// How often does one sequence beat another?

import { coins, menu } from "#kit";
import { experiment } from "#kit/experiment/experiment.js";
import { exact, player, read } from "./model/experiment.js";
import { sequencesOf } from "./model/races.js";

export default experiment({
  defaults: { sequence: "THTH", opponent: "HTHH" },
  read,
  respell: ({ sequence, opponent }) => ({ sequence, opponent }),
  exact,
  player,
  controls: ({ races }) => [
    { name: "sequence", label: "Your sequence", control: menu(sequencesOf(races)) },
    { name: "opponent", label: "Against", control: menu(sequencesOf(races)) },
  ],
  question: ({ sequence, opponent }) => [
    "How often does ",
    coins(sequence),
    " beat ",
    coins(opponent),
    "?",
  ],
});
