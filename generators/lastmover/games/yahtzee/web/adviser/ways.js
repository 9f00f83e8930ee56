// The ways to keep a game, in words.

/** @type {Record<import("../model/saved/record.js").Way, [name: string, meaning: string]>} */
export const WAY_WORDS = {
  scores: ["Scores only", "Two taps a turn. It cannot say who played best."],
  advice: ["Dice, with advice", "See what to keep, to win."],
  hidden: ["Dice, no advice", "Nobody is helped. See who played best at the end."],
};

export const SHOW_CHANCES = "Show everyone's chance of winning";
