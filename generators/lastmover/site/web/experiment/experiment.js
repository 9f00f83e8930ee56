// Guess, then simulate, and watch the estimate close on the exact answer.

import { button, field, rest, slider } from "../controls.js";
import { shareButton } from "../copy.js";
import { fill, html, joined, row } from "../dom.js";
import { count } from "../model/numbers.js";
import { randomBelow, seeded } from "../model/random.js";
import { readRun, report, SIZES, tallies } from "../model/trials.js";
import { faultIn } from "../model/typed.js";
import { pause } from "../motion.js";
import { sentences } from "../sentences.js";
import { funnel } from "./funnel.js";
import "./experiment.css";

/** @import { Control } from "../controls.js" */
/** @import { Child } from "../dom.js" */
/** @import { Figure } from "../figure.js" */
/** @import { Random } from "../model/random.js" */
/** @import { Settings } from "../model/state.js" */
/** @import { Widget } from "../widget.js" */

/**
 * What a game supplies to have an experiment.
 * @template Data, Setup
 * @typedef {object} Experiment
 * @property {Settings} defaults The game's own settings.
 * @property {(data: Data) => { name: string, label: string, control: Control }[]} controls
 * @property {(settings: Settings, data: Data) => Setup} read It may throw a `Refusal`.
 * @property {(setup: Setup) => Settings} [respell] The settings of any menus, as those spell them.
 * @property {(setup: Setup) => Child[]} question
 * @property {(setup: Setup) => number} exact The chance of a win.
 * @property {(setup: Setup, random: Random) => () => boolean} player Makes a function that plays
 *   one game, and says whether it was won.
 */

const WORDS = sentences({
  howMany: "How many games? Press again for a fresh run.",
  playing: "Playing {games} games…",
  result: `{score}: **{estimate}**. {interval} You guessed {guess}%.
    A link replays this run, number {seed}.`,
});

const newSeed = () => `${randomBelow(1e6, Math.random)}`;

/**
 * The widget for one game's experiment.
 * @template Data, Setup
 * @param {Experiment<Data, Setup>} game The game's settings, wording and rules.
 * @returns {Widget<Data>}
 */
export function experiment(game) {
  return {
    defaults: { ...game.defaults, guess: "50", trials: "0", seed: newSeed() },
    memory: { locked: "" },
    plainNames: true,
    fault: (settings, data) =>
      faultIn(() => game.read(settings, data)) || faultIn(() => readRun(settings)),
    respell(settings, data) {
      const { trials, seed } = readRun(settings);
      const own = game.respell?.(game.read(settings, data));
      return { ...own, trials: `${trials}`, seed: `${seed}` };
    },
    view: (figure, data) => view(game, figure, data),
  };
}

/**
 * @template Data, Setup
 * @param {Experiment<Data, Setup>} game
 * @param {Figure} figure
 * @param {Data} data
 */
function view(game, figure, data) {
  const [question, chart, guessed] = [html("p"), html("div"), html("b")];
  const unrun = { trials: "0", locked: "" };
  const fields = game
    .controls(data)
    .map(({ name, label, control }) => field(figure, name, label, control, unrun));

  const dial = slider(figure, "guess", "Your guess", { min: 0, max: 100 });
  /** @param {number} by */
  const nudge = (by) => () =>
    figure.set({ guess: `${Math.max(0, Math.min(100, Number(figure.settings.guess) + by))}` });
  const lower = button("−", nudge(-1), { name: "One point lower", quick: true });
  const higher = button("+", nudge(1), { name: "One point higher", quick: true });
  const commit = button("Lock in my guess", () => figure.set({ locked: "yes" }));
  const change = button("Change my guess", () => figure.set({ ...unrun, seed: newSeed() }));
  const guessing = row(dial, lower, guessed, higher, commit, change);
  guessing.classList.add("guessing");

  /** @param {string} trials Run again, they get new luck, or they would only repeat themselves. */
  const runOf = (trials) => () =>
    figure.set({ trials, ...(trials === figure.settings.trials && { seed: newSeed() }) });
  const sizes = SIZES.map((size) => button(count(size), runOf(`${size}`), { first: true }));
  const running = html("div", {}, html("p", {}, WORDS.howMany()), row(...sizes));
  const share = shareButton(figure);

  /** @param {Settings} settings */
  async function run(settings) {
    const { guess, trials, seed } = readRun(settings);
    const setup = game.read(settings, data);
    const exact = game.exact(setup);
    figure.say(WORDS.playing({ games: count(trials) }));
    const path = [];
    for (const tally of tallies(game.player(setup, seeded(seed)), trials)) {
      path.push(tally);
      fill(chart, funnel(path, exact, guess / 100, trials));
      await pause(tally.games < 10_000 ? 25 : 0, figure.signal);
    }
    figure.say(WORDS.result({ ...report(path[path.length - 1], exact), guess, seed }));
  }

  figure.show((settings) => {
    const { fault } = figure;
    const ready = !fault && Number(settings.trials) > 0;
    const locked = ready || (!fault && Boolean(settings.locked));
    fill(question, fault || joined(...game.question(game.read(settings, data))));
    fill(guessed, `${settings.guess}%`);
    fill(chart);
    rest([commit], Boolean(fault));
    for (const part of [dial, lower, higher, commit]) part.hidden = locked;
    for (const part of [change, running, share]) part.hidden = !locked;
    return ready ? run(settings) : figure.say();
  });
  return [row(...fields), question, guessing, running, chart, figure.status, share];
}
