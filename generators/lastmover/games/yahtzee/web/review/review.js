// After a game: who won, who played best and who was lucky; and then each player's own review.

import { button, fill, html, inSlices, row, update } from "#kit";
import { keepSafe } from "../history/backup.js";
import { stampOf } from "../history/shelf.js";
import { accepting, challengeFrom } from "../model/challenge.js";
import { reviewOf } from "../model/review/review.js";
import { isPlayed } from "../model/saved/record.js";
import { totalOf } from "../model/sheet.js";
import { verdict } from "../model/verdict.js";
import { listed, signed } from "../model/wording.js";
import { figuresTable } from "../table/figures.js";
import { Scoreboard } from "../table/scoreboard.js";
import { Scorecard } from "../table/scorecard.js";
import { rivalry, sharing } from "./challenge.js";
import { honours } from "./honours.js";
import { computerReview, inWholePoints, playerReview } from "./player.js";
import "./review.css";

/** @import { Game } from "../model/game.js" */
/** @import { Log } from "../model/log.js" */
/** @import { Outlook } from "../model/outlook.js" */
/** @import { Review } from "../model/review/review.js" */
/** @import { GameRecord } from "../model/saved/record.js" */
/** @import { Room } from "../table/room.js" */

/**
 * @param {Room} room The page's.
 * @param {{ record: GameRecord, log: Log }} now A finished game.
 * @param {AbortSignal} signal The task's.
 */
export async function showReview(room, { record, log: { game } }, signal) {
  const { screens, loading } = room;
  const name = `review ${stampOf(record)}`;
  if (screens.name === name) return;
  loading.start();
  const { outlook } = loading;
  const waiting = () =>
    html(
      "div",
      { class: "review" },
      html("p", { class: "verdict-line" }, verdict(game)),
      outlook ? html("p", { role: "status" }, "Going through every turn…") : loading.element,
      ways(room, record, game),
    );
  screens.show(`${name} waiting ${Boolean(outlook)}`, waiting, true);
  if (!outlook) return;
  const review = await inSlices(reviewOf(game, outlook), signal);
  room.shelf.keepAccounts(record, review.accounts);
  screens.show(name, () => reviewScreen(room, record, game, review, outlook), true);
}

/**
 * @param {Room} room
 * @param {GameRecord} record
 * @param {Game} game
 * @param {Review} review
 * @param {Outlook} outlook
 */
function reviewScreen(room, record, game, review, outlook) {
  const played = isPlayed(record);
  const people = played ? [0] : game.order;
  const [winner] = [...people].sort((a, b) => record.totals[b] - record.totals[a]);
  const part = html("div");
  const tabs = people.map((player) => button(game.names[player], () => choose(player)));
  /** @param {number} player */
  function choose(player) {
    room.figure.note({ who: `${player}` });
    for (const [at, tab] of tabs.entries()) update(tab, { "aria-pressed": people[at] === player });
    fill(part, playerReview(game, review, player, outlook));
  }
  choose(people.find((player) => `${player}` === room.figure.settings.who) ?? winner);

  const [board, card] = [new Scoreboard(""), new Scorecard()];
  board.draw(game);
  card.draw(game);
  const cards = html("div", { class: "table no-chances" }, board, card);
  return html(
    "div",
    { class: "review" },
    html("p", { class: "verdict-line" }, verdict(game)),
    html("p", { class: "honours" }, ...honours(game, review, people), " ", rivalry(game)),
    standings(game, review),
    tabs.length > 1 &&
      html("div", { class: "choice", role: "group", "aria-label": "Whose review" }, ...tabs),
    part,
    ...(played && game.order.length > 1 ? computerReview(review, outlook) : []),
    html("details", { class: "final" }, html("summary", {}, "The cards"), cards),
    ...(played ? sharing(game) : []),
    ways(room, record, game),
    keepSafe(room),
  );
}

/**
 * @param {Room} room
 * @param {GameRecord} record
 * @param {Game} game
 */
function ways(room, record, game) {
  const [own, played] = [room.isOwn(record), isPlayed(record)];
  const again = () => room.begin(accepting(challengeFrom(game)), game.names, record);
  return row(
    button("New game", () => room.go("start"), { look: "main" }),
    own && played && button("Same dice again", again),
    own && !played && button("Mend a slip", () => room.go("table")),
    button("History", () => room.go("history")),
  );
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function standings(game, { accounts }) {
  if (game.order.length === 1) return false;
  const totals = game.sheets.map(totalOf);
  const isJudged = accounts.map(({ whole, partTurns }) => whole.turns + partTurns > 0);
  const judged = isJudged.includes(true);
  const sums = accounts.map((account, player) => inWholePoints(account, totals[player]));
  const [blind, risks] = [
    sums.some(({ parts }) => parts.unjudged),
    sums.some(({ parts }) => parts.tactics),
  ];
  const gaps = judged && (blind || risks);
  const headings = [
    "Player",
    "Score",
    ...(judged ? ["Luck", "Choices"] : []),
    ...(gaps ? ["Other"] : []),
  ];
  const rows = [...game.order]
    .sort((a, b) => totals[b] - totals[a])
    .map((player) => {
      const { parts } = sums[player];
      const known = [parts.luck, parts.choices].map((part) =>
        isJudged[player] ? signed(part, 0) : "–",
      );
      return [
        game.names[player],
        totals[player],
        ...known,
        signed(parts.unjudged + parts.tactics, 0),
      ].slice(0, headings.length);
    });
  const others = [];
  if (blind) others.push("turns without their dice");
  if (risks) others.push("points rightly given up for a better chance of winning");
  const meaning = [
    "These are points above or below perfect play with average dice. For choices, 0 is perfect.",
    gaps && ` Other is ${listed(others)}.`,
  ];
  return html(
    "div",
    {},
    figuresTable(headings, rows),
    judged && html("p", { class: "so-far" }, ...meaning),
  );
}
