// The quiz: its questions in order, and the reader's score.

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

/**
 * The first of the options that is best by some measure.
 * @param {Option[]} options Those of one question.
 * @param {"share" | "expected"} measure For the win, or for the average.
 */
export function best(options, measure) {
  return options.reduce((leader, option) => (option[measure] > leader[measure] ? option : leader));
}

export class Quiz {
  /** The index of the question being asked. */
  index = 0;
  /** How many have been answered rightly. */
  score = 0;

  /** @param {Question[]} questions In the order of asking. */
  constructor(questions) {
    this.questions = questions;
  }

  get question() {
    return this.questions[this.index];
  }

  get onLast() {
    return this.index === this.questions.length - 1;
  }

  /**
   * Score an answer, and say whether it was right.
   * @param {Option} chosen One of this question's options.
   */
  answer(chosen) {
    const right = chosen === best(this.question.options, "share");
    if (right) this.score++;
    return right;
  }

  /** Move to the next question; after the last, start again. */
  advance() {
    if (this.onLast) this.score = 0;
    this.index = (this.index + 1) % this.questions.length;
  }
}
