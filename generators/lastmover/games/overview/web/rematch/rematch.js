// Five contests against Blue, in which the reader picks a seat and is paid what it is worth.

import { fill, sentences, svg } from "#kit";
import { purse } from "#kit/purse.js";
import { at, label, rivals, scene, stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import { CONTESTS } from "./games.js";
import "./rematch.css";

/** @import { Widget } from "#kit" */

/**
 * @typedef {object} Result
 * @property {string} contest
 * @property {boolean[]} answers To the four questions, in order.
 * @property {"first" | "last" | "either"} better
 * @property {number} first_share
 */

const WORDS = sentences({
  scene: "A contest between you and Blue, above the four questions.",
  question: "{rules} **Which seat do you want?**",
  right: "**Yes: {verdict}.** {reason}",
  wrong: "**Not quite: {verdict}.** {reason}",
  harmless: "**No harm done: {verdict}.** {reason}",
  left: "You let Blue choose.",
  score: "You chose well in {right} of {all}.",
});
const QUESTIONS = [
  "Does the starter get an extra turn?",
  "Or the best pick?",
  "Or right of way?",
  "Would their move change yours?",
];
/** Coins on each of a contest's hundred games. */
const STAKE = 2;
const SEATS = ["first", "last", "either"];
const VERDICTS = { first: "go first", last: "go last", either: "either seat will do" };

/** @type {Widget<{ results: Result[] }>} */
export default stage({
  build(figure, { results }) {
    const [name, drawing, table] = [label(170, 22, "big"), at(170, 70), svg("g")];
    const [players, coins] = [rivals([44, 102], [296, 102], 0.9), purse()];
    const [yours, theirs] = [label(44, 119, "first"), label(296, 119, "last")];
    const count = label(170, 121, "quiet");

    async function play() {
      let right = 0;
      for (const [place, contest] of CONTESTS.entries()) {
        const result = /** @type {Result} */ (results.find((row) => row.contest === contest.id));
        fill(name, contest.name);
        fill(count, `${place + 1} of ${CONTESTS.length}`);
        fill(drawing, ...contest.draw());
        fill(table, ...questions([]));
        fill(yours, "You");
        fill(theirs, "Blue");
        players.orange.act("think");
        players.blue.act("rest");
        figure.say(WORDS.question(contest));

        const chosen = SEATS[await figure.ask("Go first", "Go last", "Either")];
        const [takes, isRight] = [takings(result, chosen), chosen === result.better];
        if (takes >= 50) right++;
        fill(table, ...questions(result.answers));
        fill(yours, `You ${takes}`);
        fill(theirs, `Blue ${100 - takes}`);
        fill(count, takes === 50 ? "call it even" : (contest.unit ?? "wins in 100"));
        players.react(50 - takes);
        const facts = { verdict: VERDICTS[result.better], reason: contest.reason };
        const left = chosen === "either" && !isRight && WORDS.left();
        const otherwise = takes === 50 ? WORDS.harmless : WORDS.wrong;
        figure.say(
          (isRight ? WORDS.right : otherwise)(facts),
          left,
          coins.add(STAKE * (2 * takes - 100)),
        );
        await figure.ask(place + 1 < CONTESTS.length ? "Next contest" : "Count your coins");
      }
      figure.say(WORDS.score({ right, all: CONTESTS.length }), coins.standing);
      figure.played();
      await figure.ask("Play again");
    }
    const parts = [name, drawing, players, yours, theirs, count, table];
    const view = scene("rematch", 236, WORDS.scene(), ...parts);
    return { view, controls: [figure.answers, coins.element], play };
  },
});

/**
 * The reader's wins in 100. Left to choose, Blue takes the better seat.
 * @param {Result} result
 * @param {string} chosen
 */
function takings({ better, first_share }, chosen) {
  if (better === "either") return 50;
  const best = Number(in100(Math.max(first_share, 1 - first_share)));
  return chosen === better ? best : 100 - best;
}

/** @param {boolean[]} answers None, or all four, which are shown as far as the first yes. */
function questions(answers) {
  const asked = answers.slice(0, answers.indexOf(true) + 1 || answers.length);
  return QUESTIONS.map((question, row) => {
    const reply = row in asked ? (asked[row] ? "Yes" : "No") : "";
    const y = 130 + 26.5 * row;
    return svg(
      "g",
      { class: `question ${reply.toLowerCase()}` },
      svg("rect", { x: 2, y, width: 336, height: 25, rx: 8 }),
      label(8, y + 17, "start", question),
      label(266, y + 17, "strong reply", reply),
      label(
        332,
        y + 17,
        "end quiet",
        reply === "No" ? "" : `${reply ? "go" : "if so,"} ${row < 3 ? "first" : "last"}`,
      ),
    );
  });
}
