// Which game this is, for wherever one starts.

import { bold, html } from "#kit";
import { BOXES, GOAL, JOKER_BONUS, UPPER_BONUS } from "../model/rules.js";

export const rulesNote = () =>
  html(
    "p",
    { class: "rules" },
    bold("These are the official Yahtzee rules:"),
    ` ${BOXES.length} boxes, and a bonus of ${UPPER_BONUS} for ${GOAL} in the upper six. After a Yahtzee ` +
      `of 50, each further one earns ${JOKER_BONUS}, and must go in its own upper box if that is open. ` +
      "The scores and advice do not hold for Scandinavian Yatzy, or for Kniffel's bonus.",
  );
