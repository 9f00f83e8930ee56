// Any sequence on any coin: the chance that it turns up in a run of flips, and its best reply.

import { bold, html } from "#kit";
import { calculator } from "#kit/calculator.js";
import { read, stated } from "./model/streak.js";

export default calculator(
  {
    sequence: { label: "Sequence, or several: HHH or TTT", initial: "HHHHH", wide: true },
    flips: { label: "Flips", initial: "100", whole: true },
    heads: { label: "Chance of heads", initial: "1/2" },
  },
  read,
  (asked) => {
    const { question, answer, reply } = stated(asked);
    return {
      said: [`${question} `, bold(answer), "."],
      more: reply ? [html("p", {}, reply)] : [],
    };
  },
);
