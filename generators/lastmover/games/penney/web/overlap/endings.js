// Draw a way for a race to end, with each team's winnings, and the odds that follow from both ways.

import { svg } from "#kit";
import { at, counter, label, WIDTH } from "#kit/stage.js";
import { margin, stacks, total } from "../model/overlaps.js";
import { Strip } from "./strip.js";

export const [LAST_PLACE, PANEL] = [2, 110];

/**
 * One way for the race to end: the last three flips, above a copy for each team.
 * @param {string} yours
 * @param {string} theirs
 * @param {boolean} youWin
 */
export function ending(yours, theirs, youWin) {
  const [winner, loser] = youWin ? [yours, theirs] : [theirs, yours];
  const strip = new Strip(winner, [yours, theirs], 11);
  const held = [yours, theirs].map((backed) => stacks(backed, winner));
  const rowAt = (/** @type {number} */ row) => 36 + strip.step * row;
  const sums = [1, 2].map((row) => label(WIDTH - 6, rowAt(row) + 5, "end strong sum"));
  const ahead = label(WIDTH - 6, 16, `end ahead ${youWin ? "last" : "first"}`);
  const lead = `${youWin ? "your" : "their"} team is £${margin(winner, loser)} ahead`;
  return {
    strip,
    held,
    lead,
    element: svg(
      "g",
      { class: "ending" },
      svg("rect", { class: "card", width: WIDTH, height: PANEL - 5, rx: 10 }),
      label(7, 16, "start strong", youWin ? "If you win" : "If they win"),
      label(7, rowAt(0) + 4, "start quiet", "Last flips"),
      label(7, rowAt(1) + 5, "start last", "Your team"),
      label(7, rowAt(2) + 5, "start first", "Their team"),
      at(102, rowAt(0), strip.element),
      label(WIDTH - 6, rowAt(0) + 4, "end quiet", "Total so far"),
      ...sums,
      ahead,
    ),
    /** @param {number} slid */
    place(slid) {
      strip.place(slid);
      for (const [team, sum] of sums.entries()) {
        const found = held[team].slice(0, slid + 1).filter(Boolean);
        sum.textContent = `${found.length > 1 ? `${found.join("+")} = ` : ""}£${total(found)}`;
      }
      ahead.textContent = slid === LAST_PLACE ? lead : "";
    },
  };
}

/**
 * The wins and losses that leave the two teams level.
 * @param {number} gain How far your team is ahead after a win.
 * @param {number} loss And behind after a loss.
 */
export function balance(gain, loss) {
  const step = Math.min(17, WIDTH / (gain + loss));
  const games = Array.from({ length: gain + loss }, (_, game) =>
    counter(game < loss ? "last" : "first", step * (game - (gain + loss - 1) / 2), -6, 0.77 * step),
  );
  return [
    ...games,
    label(0, 22, "strong", `${loss} wins of £${gain} = ${gain} losses of £${loss}`),
  ];
}
