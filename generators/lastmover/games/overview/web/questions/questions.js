// The reader picks a seat in a new game, and then sees the three questions answered.

import { fill, sentences, svg } from "#kit";
import { at, label, rivals, scene, stage } from "#kit/stage.js";
import { GAMES } from "./games.js";
import "./questions.css";

/** @import { NewGame } from "./games.js" */

const WORDS = sentences({
  scene: "A new game between Orange and Blue, above the three questions.",
  question: "{rules} Ask yourself the three questions. **Which seat do you want?**",
  right: "**Yes: {verdict}.** {reason}",
  wrong: "**Not quite: {verdict}.** {reason}",
  score: "You got {right} of {all}.",
});
const QUESTIONS = ["Will I see anything?", "Can I act on it?", "Will what I want still be there?"];
const SEATS = ["Go first", "Go last", "Either"];
const VERDICTS = ["go first", "go last", "either seat will do"];
const [FIRST, LAST, EITHER] = SEATS.keys();

export default stage({
  build(figure) {
    const [name, drawing] = [label(170, 24, "big"), at(170, 84)];
    const [players, table] = [rivals([50, 124], [290, 124]), svg("g")];

    async function play() {
      let right = 0;
      for (const game of GAMES) {
        fill(name, game.name);
        fill(drawing, ...game.draw());
        fill(table, ...questions([]));
        players.orange.act("rest");
        players.blue.act("think");
        figure.say(WORDS.question(game));

        const [chosen, best] = [await figure.ask(...SEATS), seatFor(game)];
        const last = game === GAMES.at(-1);
        if (chosen === best) right++;
        fill(table, ...questions(game.answers));
        players.react(Number(best === LAST) - Number(best === FIRST));
        const facts = { verdict: VERDICTS[best], reason: game.reason, right, all: GAMES.length };
        figure.say(
          (chosen === best ? WORDS.right : WORDS.wrong)(facts),
          last && WORDS.score(facts),
        );
        if (last) figure.played();
        await figure.ask(last ? "Start again" : "Next game");
      }
    }
    return { view: scene("questions", 236, WORDS.scene(), name, drawing, players, table), play };
  },
});

/** @param {boolean[]} answers As many as are on show. */
function questions(answers) {
  return QUESTIONS.map((question, row) => {
    const reply = row in answers ? (answers[row] ? "Yes" : "No") : "";
    return svg(
      "g",
      { class: `question ${reply.toLowerCase()}` },
      svg("rect", { x: 20, y: 144 + 30 * row, width: 300, height: 27, rx: 8 }),
      label(32, 163 + 30 * row, "start", `${row + 1}. ${question}`),
      label(296, 163 + 30 * row, "strong reply", reply),
    );
  });
}

/** @param {NewGame} game */
function seatFor({ answers: [sees, acts, isLeft] }) {
  if (!isLeft) return FIRST;
  return sees && acts ? LAST : EITHER;
}
