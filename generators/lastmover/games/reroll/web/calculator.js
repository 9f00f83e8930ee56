// Any die, rethrows and players: each seat's share, and what it should do.

import { bold } from "#kit";
import { calculator } from "#kit/calculator.js";
import { bySeat } from "#kit/seats.js";
import { advice, read, rule } from "./model/calculator.js";
import { bestMean, solve } from "./model/solve.js";

export default calculator(
  {
    sides: { label: "Sides", initial: "6", whole: true },
    rethrows: { label: "Rethrows", initial: "1", whole: true },
    players: { label: "Players", initial: "3", whole: true },
    top: { label: "To beat", initial: "", whole: true },
  },
  read,
  ({ sides, rethrows, players, top }) => {
    if (players === 1) {
      const { mean, thresholds } = bestMean(sides, rethrows);
      const average = `${Number(mean.toNumber().toFixed(3))}`;
      const exactly = mean.bottom > 1n && mean.bottom < 1000n ? `${mean} (${average})` : average;
      const said = ["Alone, play for the best average: ", bold(exactly), ". "];
      return { said: [...said, rule(thresholds)] };
    }
    const seats = solve(sides, rethrows, players);
    const { said, more } = bySeat(
      seats.map((seat) => seat.share),
      seats.map((seat) => advice(seat, top)),
    );
    return { said: top ? [...said, " These chances are from before anyone throws."] : said, more };
  },
);
