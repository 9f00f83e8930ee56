// The last throw of a game. Choose what to keep; then drag the lead, and the answer changes.

import { bold, button, buttonRow, fill, sentences, slider, svg, update } from "#kit";
import { cube, label, move, rivals, scene, stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import "./lead.css";

/** @import { Settings, Widget } from "#kit" */

/**
 * One way to play at one lead. They come in order of how many dice are thrown.
 * @typedef {object} Play
 * @property {number} lead With the dice as they lie.
 * @property {string} dice All five, from the lowest.
 * @property {number} thrown How many of the lowest are thrown again.
 * @property {number} share
 */

const WORDS = sentences({
  scene: `The scoreboard, and your five dice. Those worth keeping stay on the shelf. Bars compare
    the ways to play.`,
  question: `With these dice you are {behind} behind. You may throw any of them once more.
    **Which do you keep?**`,
  right: "**Yes: {keep}.**",
  wrong: "**Better: {keep}.**",
  throwNone: "Even the 1. You have won already, and no more points can make you win any harder.",
  throwOne: "You need just one more point, and a 1 cannot get any worse. Leave the rest alone.",
  throwTwo:
    "You need a few more points, and the 1 and the 3 are the ones that are likely to improve.",
  throwThree: `A 4 is more likely to fall than to rise. But you need a big jump, and three dice can
    jump further than two.`,
});
const REASONS = [WORDS.throwNone, WORDS.throwOne, WORDS.throwTwo, WORDS.throwThree];
/** Any score would do. Only the lead matters. */
const ORANGE = 240;
/** The lead at which the reader is first asked. */
const ASKED = -8;
const ROWS = { kept: 96, thrown: 150 };
const BARS = { left: 92, width: 120, top: 228, step: 17 };

/** @type {Widget<{ plays: Play[] }>} */
export default stage({
  // There is no `guess` until the reader has chosen.
  defaults: { lead: `${ASKED}`, guess: "" },
  build(figure, { plays }) {
    /** @param {number} lead */
    const playsAt = (lead) => plays.filter((play) => play.lead === lead);
    const players = rivals([28, 66], [312, 66], 0.8);
    const [yours, margin] = [label(226, 44, "big"), label(170, 62, "strong")];
    const dice = plays[0].dice.split(" ").map((face) => cube(Number(face), 44));
    const toThrow = label(0, 177, "start strong");
    const names = playsAt(ASKED).map(nameOf);
    const bars = names.map((name, row) => bar(name, BARS.top + BARS.step * row));
    const range = { min: plays[0].lead, max: plays[plays.length - 1].lead, spoken: standing };
    const control = slider(figure, "lead", "Now drag your score", range);
    const guesses = names.slice(1).map((guess) => button(guess, () => figure.set({ guess })));
    const question = buttonRow(...guesses);

    /** @param {number} thrown How many of the lowest dice come off the shelf. */
    function setAside(thrown) {
      for (const [place, die] of dice.entries()) {
        update(die, { class: place < thrown ? "cube glides thrown" : "cube glides" });
        move(die, 48 + 50 * place, place < thrown ? ROWS.thrown : ROWS.kept);
      }
      update(fill(toThrow, thrown > 0 && "throw again"), { x: 50 + 50 * thrown });
    }

    /** @param {Settings} settings */
    function draw({ lead: setting, guess }) {
      const lead = Number(setting);
      const here = playsAt(lead);
      const best = here.reduce((one, other) => (other.share > one.share + 1e-9 ? other : one));
      fill(yours, ORANGE + lead);
      fill(margin, standing(lead));
      [control.hidden, question.hidden] = [!guess, Boolean(guess)];
      setAside(guess ? best.thrown : 0);
      if (!guess) {
        players.blue.act("think");
        return figure.say(WORDS.question({ behind: -lead }));
      }
      const guessed = lead === ASKED ? here[names.indexOf(guess)] : undefined;
      here.forEach((play, n) =>
        bars[n].show(play.share, best.share, play === best, play === guessed),
      );
      players.react(lead);
      const mark = (guessed === best ? WORDS.right : WORDS.wrong)({
        keep: nameOf(best).toLowerCase(),
      });
      figure.say(guessed ? mark : bold(`${nameOf(best)}.`), REASONS[best.thrown]());
      if (lead > 0) figure.played();
    }

    const fixed = [
      svg("rect", { class: "board", x: 62, y: 4, width: 216, height: 66, rx: 10 }),
      label(114, 21, "first", "Orange"),
      label(114, 44, "big", ORANGE),
      label(226, 21, "last", "You"),
      svg("rect", { class: "shelf", x: 40, y: 78, width: 260, height: 68, rx: 10 }),
      label(292, 92, "end strong", "keep"),
      label(BARS.left, BARS.top - 4, "start quiet", "Games in 100 that you win (a tie is half)"),
    ];
    const parts = [...fixed, yours, margin, players, toThrow, ...dice, ...bars];
    const view = scene("leads", 296, WORDS.scene(), ...parts);
    return { view, controls: [question, control], draw };
  },
});

/**
 * @param {string} name
 * @param {number} y
 */
function bar(name, y) {
  const length = svg("rect", { x: BARS.left, y: y + 1, height: 11, rx: 2 });
  const figure = label(BARS.left + 5, y + 11, "start", "?");
  const title = label(BARS.left - 6, y + 11, "end", name);
  const element = svg("g", { class: "option" }, title, length, figure);
  return {
    element,
    /**
     * @param {number} share
     * @param {number} most The share that fills the width, so that small ones can be compared.
     * @param {boolean} best
     * @param {boolean} guessed
     */
    show(share, most, best, guessed) {
      const width = (BARS.width * share) / most;
      update(length, { width });
      update(figure, { x: BARS.left + width + 5 });
      fill(figure, in100(share, share > 0 && share < 0.2 ? 1 : 0), guessed && "  (your choice)");
      element.classList.toggle("best", best);
    },
  };
}

/** @param {Play} play */
function nameOf({ dice, thrown }) {
  return thrown ? `Keep ${dice.split(" ").slice(thrown).join(" ")}` : "Keep all";
}

/** @param {number} lead */
function standing(lead) {
  if (lead === 0) return "You are level";
  return `You are ${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
}
