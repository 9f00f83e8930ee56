// Positions in which the play for the score and the play for the win differ.

import { fill, html, joined, sentences } from "#kit";
import { percent } from "#model/numbers.js";
import { hand } from "./table/dice.js";
import "./quiz.css";

/** @import { Child, Widget } from "#kit" */

/**
 * @typedef {object} Option
 * @property {string} choice The play, in words.
 * @property {number} expected The points that it goes on to make, on average.
 * @property {number} share Its chance of a win, plus half that of a draw.
 */

/**
 * @typedef {object} Question
 * @property {string} open_boxes With commas between them.
 * @property {string} dice With spaces between them.
 * @property {number} rolls_left
 * @property {number} lead The reader's points less the opponent's.
 * @property {Option[]} options
 */

const WORDS = sentences({
  setting: "{number} of {all}. You both have only {open} open. {zero}**{standing}**.",
  zero: "Both Yahtzee boxes hold zero. ",
  throws: "You have {rethrows} left, and then they play.",
  question: "What gives you the best chance to win? A draw counts as half.",
  answer: "**{mark}** To win, {toWin}. For the best average you would {toScore}.",
  score: "You got {score} of {all}.",
  option: "{choice}: wins {share}, and adds {points} points to your score on average",
});
const RETHROWS = ["no rethrows", "one rethrow", "two rethrows"];

/** @type {(options: Option[], measure: "share" | "expected") => Option} The first of the best. */
const best = (options, measure) =>
  options.reduce((leader, option) => (option[measure] > leader[measure] ? option : leader));

/** @type {Widget<{ questions: Question[] }>} */
export default {
  view(figure, { questions }) {
    const [position, review] = [html("div", { tabindex: -1 }), html("ul")];
    const all = questions.length;

    async function play() {
      let score = 0;
      for (const [place, question] of questions.entries()) {
        const [{ options }, last] = [question, place === all - 1];
        fill(position, ...describe(question, place + 1, all));
        fill(review);
        figure.say(WORDS.question());
        const chosen = options[await figure.ask(...options.map(({ choice }) => choice))];
        const right = chosen === best(options, "share");
        if (right) score++;
        const [toWin, toScore] = [best(options, "share"), best(options, "expected")].map(worded);
        const answer = WORDS.answer({ mark: right ? "Right." : "Not quite.", toWin, toScore });
        figure.say(answer, last && WORDS.score({ score, all }));
        fill(review, ...options.map(reviewOf));
        await figure.ask(last ? "Start again" : "Next position");
        if (!figure.journal.retracing) position.focus();
      }
    }

    figure.show(async () => {
      for (;;) await play();
    });
    return [position, figure.status, review, figure.answers];
  },
};

/** @type {(question: Question, number: number, all: number) => Child[]} */
function describe({ open_boxes: boxes, lead, dice, rolls_left: left }, number, all) {
  const open = boxes.replaceAll("_", " ").replaceAll(",", " and ");
  const zero = boxes.includes("yahtzee") ? "" : WORDS.zero();
  return [
    html("p", {}, WORDS.setting({ number, all, open, zero, standing: standing(lead) })),
    html("div", { class: "thrown" }, hand(dice.split(" ").map(Number))),
    html("p", {}, WORDS.throws({ rethrows: RETHROWS[left] })),
  ];
}

/** @param {Option} option Any dice at the end of its words are kept on one line. */
function worded({ choice }) {
  const [before, dice = ""] = choice.split(/(?<=keep )/);
  return joined(before, html("span", { class: "unbroken" }, dice));
}

/** @param {number} lead */
function standing(lead) {
  if (lead === 0) return "The scores are level";
  return `You are ${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
}

/** @param {Option} option */
function reviewOf(option) {
  const [share, points] = [percent(option.share), option.expected.toFixed(1)];
  return html("li", {}, WORDS.option({ choice: worded(option), share, points }));
}
