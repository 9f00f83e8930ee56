// Any wheel and any number of players: each seat's share, and when to stop.

import { bold } from "#kit";
import { calculator } from "#kit/calculator.js";
import { bySeat } from "#kit/seats.js";
import { advice, described, read } from "./model/calculator.js";
import { bestMean, solve } from "./model/solve.js";

export default calculator(
  {
    sides: { label: "Values on the wheel", initial: "20", whole: true },
    players: { label: "Players", initial: "3", whole: true },
  },
  read,
  ({ sides, step, players }) => {
    const seats = solve(sides, players);
    if (players === 1) {
      const average = `${Number((step * bestMean(sides).mean.toNumber()).toFixed(3))}`;
      const rule = `${advice(seats[0], step)} Going over scores 0. ${described(sides, step)}`;
      return { said: ["Alone, play for the best average: ", bold(average), `. ${rule}`] };
    }
    const { said, more } = bySeat(
      seats.map((seat) => seat.share),
      seats.map((seat) => advice(seat, step)),
    );
    return {
      said: [...said, ` ${described(sides, step)} Anyone who is behind spins again.`],
      more,
    };
  },
);
