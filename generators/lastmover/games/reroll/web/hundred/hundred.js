// A hundred duels as pairs of dots, and what happens to them when Blue changes aim.

import { fill, sentences, svg, switches } from "#kit";
import { label, move, rivals, scene, stage } from "#kit/stage.js";
import { seeded } from "#model/random.js";
import { finalScore, record, typicalHundred } from "../model/hundred.js";
import { plot } from "./plot.js";
import "./hundred.css";

/** @import { Settings, Widget } from "#kit" */
/** @import { Odds } from "../model/hundred.js" */

const WORDS = sentences({
  scene: `A hundred duels side by side. Orange's scores make a rising line, and you win wherever
    your dot is above it.`,
  points: `Each blue square is your score in one duel. Above Orange’s line, you won. Playing for
    points, **you average {average} and win {wins}.** Now try Blue’s rule: play to win.`,
  win: `**Your average falls to {average}, and your wins rise to {wins}.** Same dice! Lots of your
    scores dropped, but not one win was lost, and the {gained} in rings are new.`,
  screen: `**Back to {wins} wins.** With a screen in the way, you cannot tell which points are
    spare. You still throw last, and it is worth nothing.`,
});
const PLAYS = { points: "Play for points", win: "Play to win", screen: "Hide their score" };
const FOLDING_SCREEN = "M-15-46l10-4v48l-10 2zM-5-50l10 4v46l-10-2zM5-46l10-4v48l-10 2z";

/** @type {Widget<{ odds: Odds[] }>} */
export default stage({
  defaults: { play: "points" },
  build(figure, { odds: [odds] }) {
    const deals = typicalHundred(odds, seeded(1));
    /** @param {"points" | "win"} aim */
    const scores = (aim) => deals.map((deal) => finalScore(deal, aim, odds));
    const targets = deals.map((deal) => deal.target);
    const duels = plot(targets, { points: scores("points"), win: scores("win") });
    const totals = [label(122, 42, "start big last"), label(238, 42, "start big last")];
    const changes = [label(154, 41, "start"), label(270, 41, "start")];
    const players = rivals([26, 52], [90, 52], 0.62);
    const screen = svg("path", { class: "glides screen", d: FOLDING_SCREEN });
    const before = record(deals, "points", odds);

    /** @param {Settings} settings */
    function draw({ play }) {
      // Behind a screen there is no score to aim at, so Blue is left with Orange's own rule.
      const [aims, hidden] = [play === "win", play === "screen"];
      const now = record(deals, aims ? "win" : "points", odds);
      const [average, wins] = [Math.round(now.average), now.wins];
      fill(totals[0], average);
      fill(totals[1], wins);
      fill(changes[0], aims && `▼ from ${Math.round(before.average)}`);
      fill(changes[1], aims && `▲ from ${before.wins}`);
      screen.style.opacity = hidden ? "1" : "0";
      move(screen, 58, hidden ? 52 : 20);
      players.blue.act("rest", aims ? "glad" : "calm");
      players.orange.react(aims ? -1 : 0);
      const verdict = aims ? WORDS.win : hidden ? WORDS.screen : WORDS.points;
      figure.say(verdict({ average, wins, gained: wins - before.wins }));
      if (play !== "points") figure.played();
      return duels.show(aims, hidden, figure.signal);
    }

    const names = [label(122, 16, "start", "Your average"), label(238, 16, "start", "Your wins")];
    const parts = [...names, ...totals, ...changes, players, screen, duels];
    const view = scene("duels", 286, WORDS.scene(), ...parts);
    return { view, controls: [switches(figure, "play", PLAYS)], draw };
  },
});
