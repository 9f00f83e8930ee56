// Any room and any payout: the chance, the return on £1, and where it breaks even.

import { bold, html } from "#kit";
import { calculator } from "#kit/calculator.js";
import { read, stated } from "./model/calculator.js";

export default calculator(
  {
    players: { label: "Players", initial: "45", whole: true },
    bias: { label: "% who call heads", initial: "50%" },
    payout: { label: "% of pot paid out", initial: "50%" },
  },
  read,
  (room) => {
    const { question, answer, breakEven } = stated(room);
    return {
      said: [`${question} `, bold(answer)],
      more: [
        html("p", {}, "The break-even point of each, with the other two as they are:"),
        html("ul", {}, ...breakEven.map((way) => html("li", {}, way))),
      ],
    };
  },
);
