// After a game: how it swung, what decided it, the costliest choices, and a link to the same dice.

import { button, copyButton, fill, html, row } from "#kit";
import { siteAddress } from "#kit/address.js";
import { accepting, challengeFrom, linkText } from "../model/challenge.js";
import { positionIn, resultOf, turnIn } from "../model/game.js";
import { reviewOf } from "../model/review.js";
import { sum } from "../model/rules.js";
import { totalOf } from "../model/sheet.js";
import { verdict } from "../model/verdict.js";
import { done, rounded, shown, signed, todo } from "../model/wording.js";
import { hand } from "../table/dice.js";
import { seatClass } from "../table/scorecard.js";
import { plotOf } from "./commentary.js";
import { courseChart } from "./course.js";

/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Review, Slip } from "../model/review.js" */

const THROWS = ["last throw", "second throw", "first throw"];

/**
 * @param {Log} log A finished game.
 * @param {Outlook} outlook The judge.
 * @param {object} next Where to go from here.
 * @param {(entries: string[]) => void} next.begin Replaces the game.
 * @param {(screen: "start" | "table") => void} next.go Leaves it as it is.
 */
export function reviewScreen(log, outlook, { begin, go }) {
  const { game } = log;
  const review = reviewOf(log, outlook);
  const { aim } = positionIn(game, 0);
  const slips = review.slips.slice(0, 3);
  const challenge = challengeFrom(game);
  return html(
    "div",
    { class: `review ${seatClass(game, 0)}` },
    html("p", { class: "verdict-line" }, verdict(game, "We")),
    html("p", {}, moral(game, review), " ", rivalry(game)),
    html(
      "h2",
      {},
      aim === "points" ? "The score you were on course for" : "Your chance, throw by throw",
    ),
    courseChart(review.course, aim, slips),
    html("h2", {}, "Dice or choices?"),
    ...accounts(game, review),
    html("h2", {}, "Your costliest choices"),
    slips.length
      ? html("ol", {}, ...slips.map((slip) => slipItem(slip, outlook)))
      : html("p", {}, "None. We could not have played those dice better."),
    ...(aim === "win" ? plots(review, outlook) : []),
    html("h2", {}, "Could a friend do better?"),
    ...sharing(siteAddress(`yahtzee/play.html#game=${linkText(challenge)}`)),
    row(
      button("New game", () => go("start"), { look: "main" }),
      button("Same dice again", () => begin(accepting(challenge))),
      button("See the card", () => go("table")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function moral(game, { luck, choices, slips, hints }) {
  const dice = sum(luck);
  const kind = dice > 0 ? "kind" : "unkind";
  const helped = hints ? `With ${hints === 1 ? "one hint" : `${hints} hints`}, your` : "Your";
  if (!slips.length) return `${helped} play was faultless, and the dice were ${kind}.`;
  const more = -choices > Math.abs(dice) ? "more" : "less";
  return `${helped} choices counted for ${more} than the dice, which were ${kind}.`;
}

/** @param {Game} game */
function rivalry({ rival, sheets }) {
  if (!rival) return "";
  /** @param {number[]} scores */
  const margin = ([mine, ours = 0]) => mine - ours;
  const better = margin(sheets.map(totalOf)) - margin(rival);
  const how = better ? `${Math.abs(better)} ${better > 0 ? "better" : "worse"}` : "just as well";
  return `The first game with these dice ended ${rival.join(" to ")}, so you did ${how}.`;
}

/** @param {Game} game */
function moment(game) {
  return html("p", {}, `Turn ${turnIn(game)}, ${THROWS[game.rethrows]} `, hand(game.dice));
}

/**
 * @param {Review} review
 * @param {Outlook} outlook
 */
function plots({ plots: [best, ...rest] }, outlook) {
  const heading = html("h2", {}, "How we played to win");
  if (!best) {
    const words = "We watched your card, but this time the play for points was always good enough.";
    return [heading, html("p", {}, words)];
  }
  const times = rest.length ? `${rest.length + 1} times. This mattered most:` : "once:";
  return [
    heading,
    html("p", {}, `We watched your card, and gave up points for a better chance ${times}`),
    moment(best),
    html("p", {}, plotOf(best, outlook)),
  ];
}

/**
 * A sum that leads from the start to the result.
 * @param {Game} game
 * @param {Review} review
 */
function accounts(game, { start, luck, choices }) {
  const { aim } = positionIn(game, 0);
  // Means are solved throughout a game, but chances only at its end.
  const digits = aim === "points" ? 1 : 0;
  const [first, last] = [start, resultOf(game)].map((value) => rounded(value, aim, digits));
  const [ours, chosen] = [luck[1], choices].map((value) => rounded(value, aim, digits));
  /** @type {[string, number][]} The reader's dice take up the rounding. */
  const parts = [["Your dice", last - first - ours - chosen]];
  if (game.sheets.length === 2) parts.push(["Our dice", ours]);
  parts.push(["Your choices", chosen]);
  const largest = Math.max(...parts.map(([, change]) => Math.abs(change)));

  /** @type {(name: string, figure: string, change?: number) => HTMLElement} */
  function line(name, figure, change = 0) {
    const bar = html("span", { class: change < 0 ? "down" : "up" });
    bar.style.width = `${(50 * Math.abs(change)) / largest}%`;
    const drawn = html("td", { class: change ? "swing" : "" }, bar);
    const unit = aim === "points" ? "" : "%";
    return html("tr", {}, html("th", { scope: "row" }, name), drawn, html("td", {}, figure + unit));
  }
  const lines = [
    line("You began on", first.toFixed(digits)),
    ...parts.map(([name, change]) => line(name, signed(change, digits), change)),
    line("You ended on", last.toFixed(digits)),
  ];
  const what = aim === "points" ? "the score that you are on course for" : "your chance of winning";
  const meaning = `Good luck raises ${what}. Bad luck lowers it, and so does any choice but the best.`;
  return [
    html("p", {}, meaning),
    html("table", { class: "accounts" }, html("tbody", {}, ...lines)),
  ];
}

/**
 * @param {Slip} slip
 * @param {Outlook} outlook
 */
function slipItem({ game, chosen, best, why }, outlook) {
  const rating = outlook.rating(game);
  const [had, kept] = [best, chosen].map(({ value }) => shown(value, rating, 1));
  const what =
    rating.position.aim === "points" ? "the score you were on course for" : "your chance";
  const fall = had === kept ? "a little" : `from ${had} to ${kept}`;
  return html(
    "li",
    {},
    moment(game),
    html(
      "p",
      {},
      `You ${done(chosen.choice)}, which cut ${what} ${fall}. `,
      html(
        "b",
        {},
        `Better: ${todo(best.choice)}${best.choice.keep?.length ? " and roll again" : ""}.`,
      ),
      ` ${why}`,
    ),
  );
}

/** @param {string} link */
function sharing(link) {
  const field = html("input", { readonly: "", value: link, "aria-label": "Link to these dice" });
  const said = html("span", { class: "note", role: "status" });
  /** @param {boolean} copied */
  function tell(copied) {
    if (!copied) field.select();
    fill(said, copied ? "Copied." : "Copy it from the box.");
  }
  const copy = copyButton("Copy link", () => link, tell);
  const words = html(
    "p",
    {},
    "This link replays your dice. If they choose as you did, they get your game exactly. " +
      "If not, they keep different dice, and the game takes its own course.",
  );
  return [words, html("div", { class: "row link" }, field, copy, said)];
}
