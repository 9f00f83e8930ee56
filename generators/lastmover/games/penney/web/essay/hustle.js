// Pick three flips and race Blue's best reply: once, slowly, or a hundred times.

import { buttonRow, coins, html, sentences, update } from "#kit";
import { stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import { nameFault, race } from "../model/hustle.js";
import { patterns } from "../race/patterns.js";
import { announceRaces } from "./latest.js";
import { track } from "./track.js";
import "./coins.css";

/** @import { Widget } from "#kit" */

/** @typedef {{ sequence: string, reply: string, win: number }} Reply */

const WORDS = sentences({
  welcome: "“After you,” says {rival}. Pick any pattern, and the race begins.",
  dare: `**{friend} dares you.** Pick three flips, and they pick three. One coin is flipped, and the
    first pattern to come up wins.`,
  picked: "You take {yours}. {rival} looks at it, and takes {theirs}.",
  won: "**You win:** {yours} came up first.",
  lost: "**{rival} wins:** {theirs} came up first.",
  luck: "Luck? Race again with any pattern, or run {many} races.",
  racing: "Racing…",
  tally: `**You {wins}, {rival} {losses}.** It varies, but on average {rival} wins {usual} in 100
    against {yours}.`,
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
    const many = figure.option(`Run ${MANY} races`);
    /** @type {Reply | undefined} */
    let chosen;

    /** @param {Reply} [row] */
    function choose(row) {
      chosen = row;
      course.begin(row?.sequence ?? "???", row?.reply ?? "???");
      picks.buttons.forEach((pick, n) => update(pick, { "aria-pressed": replies[n] === row }));
    }

    async function play() {
      const picked = replies[await figure.pick(chosen ? [...picks.buttons, many] : picks.buttons)];
      const [row, fresh] = [picked ?? chosen, picked !== chosen];
      if (fresh || course.races.length >= MANY) choose(row);
      const coin = figure.journal.stream();
      const run = Array.from({ length: picked ? 1 : MANY }, () =>
        race(row.sequence, row.reply, coin),
      );
      // The replay keeps its own place when these are retraced.
      if (!figure.journal.retracing) announceRaces(row.sequence, [...course.races, ...run]);
      const facts = { rival, yours: coins(row.sequence), theirs: coins(row.reply) };
      course.react(0);
      figure.say(picked ? WORDS.picked(facts) : WORDS.racing());
      if (picked) await course.flip(run[0], fresh ? 1100 : 200, figure.signal);
      await course.pileUp(run, figure.signal);

      const wins = run.filter((flips) => flips.endsWith(row.sequence)).length;
      const losses = run.length - wins;
      course.react(losses - wins);
      if (picked)
        return figure.say((wins ? WORDS.won : WORDS.lost)(facts), WORDS.luck({ many: MANY }));
      const tally = WORDS.tally({ ...facts, wins, losses, usual: in100(row.win) });
      figure.say(tally, friend ? WORDS.renamed(facts) : WORDS.safe());
      figure.played();
    }

    function draw() {
      choose();
      figure.say(dare ? WORDS.dare({ friend: friend || "A friend" }) : WORDS.welcome({ rival }));
    }

    // A friend lands in the second chapter, and is offered the first.
    const back = html("a", { href: "#you-go-first-we-insist" }, "What is this page?");
    return { view: course.view, controls: [picks, buttonRow(many, !!dare && back)], draw, play };
  },
});
