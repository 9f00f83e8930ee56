// A scorecard that is full but for two boxes.

import { svg } from "#kit";
import { label } from "#kit/stage.js";

const NAMES = [
  ...["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "3 of a kind", "4 of a kind"],
  ...["Full house", "Sm. straight", "Lg. straight", "Yahtzee", "Chance"],
];
/** The row of each open box. */
const OPEN = { straight: NAMES.indexOf("Lg. straight"), chance: NAMES.indexOf("Chance") };
const [WIDTH, LINE] = [108, 18];

/** The card, from its top left corner, and a way to write in its open boxes. */
export function scorecard() {
  const entries = Object.values(OPEN).map((row) => label(92, LINE * row + 16, "strong"));
  const rows = NAMES.map((name, row) => {
    const [y, open] = [2 + LINE * row, Object.values(OPEN).includes(row)];
    const scribble = `M83 ${y + 11}q3-${5 + (row % 3)} 5-1t5-1 5-${1 + (row % 2)} 4 1`;
    return svg(
      "g",
      { class: open ? "open" : "filled" },
      svg("rect", { x: 2, y, width: WIDTH - 4, height: LINE, rx: 3 }),
      label(6, y + 13, "start", name),
      ...(open ? [] : [svg("path", { d: scribble })]),
    );
  });
  const paper = svg("rect", { class: "paper", width: WIDTH, height: 4 + LINE * 13, rx: 5 });
  return {
    element: svg("g", { class: "scorecard" }, paper, ...rows, ...entries),
    /** @param {string} choice A play in words. If it scores, its points are pencilled in. */
    pencil(choice) {
      for (const [place, box] of Object.keys(OPEN).entries()) {
        entries[place].textContent = choice.endsWith(box) ? choice.split(" ")[1] : "";
      }
    },
  };
}
