// Take over the rules of Pig, and watch the seats' shares move.

import { button, field, fill, html, menu, numberBox, rest, row } from "#kit";
import { shareButton, switches, warning } from "#kit";
import { faultIn } from "#model/typed.js";
import { isSolvable } from "../model/answers.js";
import { challengesMet } from "../model/challenges.js";
import { readRules, USUAL } from "../model/rules.js";
import { PLAY_THESE, solverFor } from "../solver.js";
import { seatShares } from "./seats.js";
import { challengeTabs, MEMORY, tabForLink } from "./tabs.js";
import { ENDINGS, method, verdict } from "./words.js";
import "./sandbox.css";

/** @import { Figure, Settings, Widget } from "#kit" */
/** @import { Shares } from "../model/answers.js" */
/** @import { Rules } from "../model/rules.js" */

/** @typedef {Omit<Rules, "starts"> & { shares: number[], gain: number }} Stored */

/** Away from Pig's own page there is no game to send the rules to, and the address is not its own. */
const IS_A_GUEST = !document.getElementById("pig-play");

/** @type {(rules: Rules, rows: Stored[]) => Shares | undefined} */
function storedFor(rules, rows) {
  if (isSolvable(rules) || rules.starts.some(Boolean)) return undefined;
  /** @param {Omit<Rules, "starts">} game */
  const name = ({ players, sides, ending, length }) => `${[players, sides, ending, length]}`;
  const found = rows.find((each) => name(each) === name(rules));
  return found && { method: "stored", shares: found.shares, gain: found.gain };
}

/** @param {Figure} figure */
function ruleBoxes(figure) {
  const target = field(figure, "target", "Target", numberBox());
  const rounds = field(figure, "rounds", "Turns each", numberBox());
  figure.mirror(({ ending }) => {
    target.hidden = ending === "rounds";
    rounds.hidden = ending !== "rounds";
  });
  const players = field(figure, "players", "Players", menu(["2", "3", "4", "5", "6"]));
  const sides = field(figure, "sides", "Sides of the die", numberBox());
  return html("div", { class: "row rules" }, players, sides, target, rounds);
}

/** @type {Widget<{ stored: Stored[] }>} */
export default {
  defaults: USUAL,
  memory: MEMORY,
  plainNames: true,
  linkOnRequest: IS_A_GUEST,
  fault: (settings) => faultIn(() => readRules(settings)),
  respell(settings) {
    const { players, ending } = readRules(settings);
    return { players: `${players}`, ending, tab: tabForLink(settings) };
  },
  view(figure, { stored }) {
    const [solver, tasks, seats] = [solverFor(figure), challengeTabs(figure), seatShares(figure)];
    const [note, refusal] = [html("p", { class: "note method" }), warning()];
    const play = button("Play these rules", () =>
      dispatchEvent(new CustomEvent(PLAY_THESE, { detail: figure.settings })),
    );

    /** @param {Settings} settings */
    async function draw(settings) {
      rest([play], Boolean(figure.fault));
      seats.show();
      fill(note);
      fill(refusal, figure.fault);
      figure.say();
      if (figure.fault) return;
      const rules = readRules(settings);
      const found = storedFor(rules, stored) ?? (await solver.ask("shares", rules));
      const met = challengesMet(rules, found);
      figure.note({ met: [...new Set([...settings.met.split(" "), ...met])].join(" ") });
      tasks.show(met.includes(settings.tab));
      seats.show(found);
      if (met.length) figure.played();
      figure.say(...verdict(rules, found, met.includes(settings.tab)));
      fill(note, ...method(found));
    }

    const endings = html("div", { class: "endings" }, switches(figure, "ending", ENDINGS));
    const controls = [ruleBoxes(figure), endings, refusal];
    const onward = IS_A_GUEST ? "" : row(play, shareButton(figure));
    figure.show(draw);
    return [tasks, ...controls, solver, seats, figure.status, note, onward];
  },
};
