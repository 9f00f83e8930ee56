// Pick three flips and play Blue's best reply for coins: once, slowly, or a hundred times.

import { buttonRow, coins, offer, sentences, update } from "#kit";
import { purse } from "#kit/purse.js";
import { stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import { nameFault, race } from "../model/hustle.js";
import { patterns } from "../race/patterns.js";
import { announceRaces } from "./latest.js";
import { match } from "./match.js";
import { track } from "./track.js";
import "./coins.css";

/** @import { Widget } from "#kit" */

/** @typedef {{ sequence: string, reply: string, win: number }} Reply */

const WORDS = sentences({
  welcome: "“After you,” says Blue. **Pick any pattern,** and the coin starts flipping.",
  picked: "You take {yours}. {rival} looks at it, and takes {theirs}.",
  shown: "{pattern} came up first.",
  luck: "Luck? Play again with any pattern, or run {many} games, with a coin on each.",
  playing: "Flipping…",
  tally: "You {wins}, {rival} {losses}.",
  usual: "It varies, but on average {rival} wins {usual} in 100 against {yours}.",
  safe: "Is any pattern safe?",
  renamed: "Below, {rival} is called Blue.",
});
const MANY = 100;

/** @type {Widget<{ replies: Reply[] }>} */
export default stage({
  // A dare's link sets `dare`, and `from` if the friend gave a name.
  defaults: { dare: "", from: "" },
  plainNames: true,
  fault: ({ from }) => nameFault(from),

  build(figure, { replies }) {
    const [{ dare }, friend] = [figure.settings, figure.settings.from.trim()];
    const rival = friend || "Blue";
    const course = track(rival);
    const picks = patterns(figure, replies);
    const [many, stakes] = [figure.option(""), purse()];
    const dared = dare ? match(figure, course, friend) : undefined;
    /** @type {Reply | undefined} */
    let chosen;

    /** @param {Reply} [row] */
    function choose(row) {
      chosen = row;
      course.begin(row?.sequence ?? "???", row?.reply ?? "???");
      picks.buttons.forEach((pick, n) => update(pick, { "aria-pressed": replies[n] === row }));
    }

    /** @param {number} round */
    async function play(round) {
      const picked = replies[await figure.pick(chosen ? [...picks.buttons, many] : picks.buttons)];
      const [row, fresh] = [picked ?? chosen, picked !== chosen];
      const afterMatch = dared && round === 1;
      if (fresh || afterMatch || course.races.length >= MANY) choose(row);
      if (dared && !round) {
        await dared.play(row, many);
        if (!figure.journal.retracing) announceRaces(row.sequence, course.races);
        offer(many, `Run ${MANY} games`);
        return figure.played();
      }
      dared?.way.replaceWith(stakes.element);
      const coin = figure.journal.stream();
      const run = Array.from({ length: picked ? 1 : MANY }, () =>
        race(row.sequence, row.reply, coin),
      );
      // The replay keeps its own place when these are retraced.
      if (!figure.journal.retracing) announceRaces(row.sequence, [...course.races, ...run]);
      const facts = { rival, yours: coins(row.sequence), theirs: coins(row.reply) };
      course.react(0);
      figure.say(picked ? WORDS.picked(facts) : WORDS.playing());
      if (picked) await course.flip(run[0], fresh ? 1100 : 200, figure.signal);
      await course.pileUp(run, figure.signal);

      const wins = run.filter((flips) => flips.endsWith(row.sequence)).length;
      const losses = run.length - wins;
      const paid = stakes.add(wins - losses);
      course.react(losses - wins);
      const pattern = wins ? facts.yours : facts.theirs;
      if (picked) return figure.say(WORDS.shown({ pattern }), paid, WORDS.luck({ many: MANY }));
      const usual = WORDS.usual({ ...facts, usual: in100(row.win) });
      const last = friend ? WORDS.renamed(facts) : WORDS.safe();
      figure.say(WORDS.tally({ rival, wins, losses }), paid, usual, last);
      figure.played();
    }

    function draw() {
      choose();
      offer(many, dared ? "Next game" : `Run ${MANY} games`, false);
      if (dared) dared.invite();
      else figure.say(WORDS.welcome());
    }

    const controls = [picks, buttonRow(many, dared?.send), dared?.way ?? stakes.element];
    return { view: course.view, controls, draw, play };
  },
});
