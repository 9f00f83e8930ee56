// Guess, then simulate, and watch the estimate close on the exact answer.

import { button, field, shareButton } from "../controls.js";
import { announcer, html, row } from "../dom.js";
import { count, percent } from "../model/numbers.js";
import { randomBelow, seeded } from "../model/random.js";
import { wilson } from "../model/statistics.js";
import { isValidRun, SIZES, tallies } from "../model/trials.js";
import { pause } from "../motion.js";
import { funnel } from "./funnel.js";

/** @import { Control } from "../controls.js" */
/** @import { Child } from "../dom.js" */
/** @import { Random } from "../model/random.js" */
/** @import { Settings, State } from "../model/state.js" */
/** @import { Tally } from "../model/trials.js" */
/** @import { Widget } from "../widget.js" */

/**
 * What a game supplies to have an experiment.
 * @template Data
 * @typedef {object} Experiment
 * @property {Settings} defaults The game's own settings.
 * @property {(data: Data) => { name: string, label: string, control: Control }[]} controls
 * @property {(data: Data) => string} rule What makes settings valid, for someone who has broken it.
 * @property {(settings: Settings) => Child[]} question
 * @property {(settings: Settings, data: Data) => number | undefined} exact The chance of a win;
 *   undefined for invalid settings.
 * @property {(settings: Settings, random: Random, data: Data) => () => boolean} player Makes a
 *   function that plays one game, and says whether it was won.
 */

const newSeed = () => `${randomBelow(1e6, Math.random)}`;

/**
 * The widget for one game's experiment.
 * @template Data
 * @param {Experiment<Data>} game The game's settings, wording and rules.
 * @returns {Widget<Data>}
 */
export function experiment(game) {
  return {
    defaults: { ...game.defaults, guess: "50", trials: "0", seed: newSeed() },
    plainNames: true,
    fault(settings, data) {
      const valid = isValidRun(settings) && game.exact(settings, data) !== undefined;
      return valid ? "" : game.rule(data);
    },
    view: (state, data) => view(game, state, data),
  };
}

/**
 * @template Data
 * @param {Experiment<Data>} game
 * @param {State} state
 * @param {Data} data
 */
function view(game, state, data) {
  const question = html("p");
  const chart = html("div");
  const status = announcer();
  const fields = game
    .controls(data)
    .map(({ name, label, control }) => field(state, name, label, control, { trials: "0" }));

  const slider = html("input", { type: "range", min: 0, max: 100 });
  const guessed = html("b");
  const commit = button("Lock in my guess", () => {
    showLocked(true);
    sizes[0].focus();
  });
  const guessing = row(field(state, "guess", "Your guess", slider), guessed, commit);

  const sizes = SIZES.map((size) => button(count(size), () => state.set({ trials: `${size}` })));
  const again = button("New seed", () => {
    state.set({ trials: `${Number(state.settings.trials) || SIZES[0]}`, seed: newSeed() });
  });
  const running = row("Games to play:", ...sizes, again, shareButton(state));

  /** @param {boolean} locked */
  function showLocked(locked) {
    slider.disabled = locked;
    commit.hidden = locked;
    running.hidden = !locked;
  }

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  async function run(settings, signal) {
    const trials = Number(settings.trials);
    const exact = game.exact(settings, data) ?? 0;
    const play = game.player(settings, seeded(Number(settings.seed)), data);
    status.say(`Playing ${count(trials)} games…`);
    const path = [];
    for (const tally of tallies(play, trials)) {
      path.push(tally);
      chart.replaceChildren(funnel(path, exact, Number(settings.guess) / 100, trials));
      await pause(tally.games < 10_000 ? 25 : 0, signal);
    }
    status.say(...report(path[path.length - 1], exact, settings));
  }

  state.show(async (settings, signal) => {
    const { fault } = state;
    const ready = !fault && Number(settings.trials) > 0;
    question.replaceChildren(html("span", {}, ...(fault ? [fault] : game.question(settings))));
    guessed.textContent = `${settings.guess}%`;
    commit.disabled = Boolean(fault);
    showLocked(ready);
    chart.replaceChildren();
    if (ready) await run(settings, signal);
    else status.say();
  });
  return [row(...fields), question, guessing, running, chart, status.element];
}

/**
 * @param {Tally} tally
 * @param {number} exact
 * @param {Settings} settings
 */
function report({ wins, games }, exact, { guess, seed }) {
  const { low, high } = wilson(wins, games);
  const digits = games > 100 ? 2 : 0;
  const verdict = low <= exact && exact <= high ? "holds" : "misses";
  return [
    `${count(wins)} wins in ${count(games)} games: `,
    html("b", {}, percent(wins / games, digits)),
    `. The shaded 95% interval, ${percent(low, digits)} to ${percent(high, digits)}, `,
    `${verdict} the exact answer, ${percent(exact, 2)}. You guessed ${guess}%. Seed ${seed}.`,
  ];
}
