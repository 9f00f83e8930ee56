import assert from "node:assert/strict";
import { test } from "node:test";

import { best, Quiz } from "../../../../generators/lastmover/games/yahtzee/web/model/quiz.js";

const SAFE = { choice: "keep 3 3 3", expected: 20, share: 0.1 };
const BOLD = { choice: "keep 6", expected: 15, share: 0.2 };
const QUESTION = { options: [SAFE, BOLD] };

test("the best play depends on the measure", () => {
  assert.equal(best(QUESTION.options, "expected"), SAFE);
  assert.equal(best(QUESTION.options, "share"), BOLD);
});

test("only the play for the win scores, and the score clears on starting again", () => {
  const quiz = new Quiz([QUESTION, QUESTION]);
  assert.equal(quiz.answer(BOLD), true);
  quiz.advance();
  assert.equal(quiz.answer(SAFE), false);
  assert.deepEqual([quiz.onLast, quiz.score], [true, 1]);
  quiz.advance();
  assert.deepEqual([quiz.index, quiz.score], [0, 0]);
});
