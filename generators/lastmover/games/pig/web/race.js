// A short race against Blue, for coins: once by hand, a hundred times, and then with one rule changed.

import { fill, html, pause, sentences, wait } from "#kit";
import { purse } from "#kit/purse.js";
import { at, hundred, label, rivals, scene, stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import { randomBelow } from "#model/random.js";
import { Game } from "./model/game.js";
import { solverFor } from "./solver.js";
import { turnTaker } from "./table/turns.js";

/** @import { Widget } from "#kit" */
/** @import { Ending, Rules } from "./model/rules.js" */

const WORDS = sentences({
  scene: "A hundred races, shared between you and Blue as they were won.",
  choose:
    "The first to bank {target} points wins a coin. “You choose,” says Blue. **First, or last?**",
  watch: "Blue’s turn. He throws, and adds them up.",
  begin: "**Your turn.** Throw as often as you dare, but a 1 wipes the turn.",
  thrown: "That makes {total}. Throw again, or hold and bank it?",
  enough: "That makes {total}. **That is enough.**",
  won: "You got there first.",
  lost: "Blue got there first.",
  unplayed: "You never even touched the die.",
  luck: "Luck? Race again, or let us run {many} for you, with best play and a coin on each.",
  racing: "Racing…",
  untouched: "In {races} of these races, Blue won before you had touched the die.",
  unanswered: "In {races} of these races, you won before Blue had touched the die.",
  usual: "On average the {seat} seat wins {wins} in 100.",
  change: `**New rule: finish the round.** If the starter reaches {target}, the other gets one last turn
    to beat their score. **Which seat now?**`,
  look: "With as many turns each, knowing the score to beat pays again.",
});
const [TARGET, MANY] = [15, 100];
const SEATS = ["Me first", "After you"];

/** @type {(ending: Ending) => Rules} */
const rulesFor = (ending) => ({ players: 2, sides: 6, ending, length: TARGET, starts: [0, 0] });

/** @type {Widget} */
export default stage({
  build(figure) {
    const [turns, solver, coins] = [turnTaker(figure), solverFor(figure), purse()];
    const [tally, players] = [hundred("You", "Blue"), rivals([40, 100], [300, 100])];
    const [title, seated] = [label(170, 56, "big"), label(170, 80, "strong")];
    const board = scene("races", 224, WORDS.scene(), players, title, seated, at(0, 116, tally));
    const view = html("div", { class: "scenes" });

    /** @param {number} own The reader's seat. */
    async function byHand(own) {
      const game = new Game(rulesFor("first"));
      const names = own ? ["Blue", "You"] : ["You", "Blue"];
      /** @param {number[]} throws */
      async function reader(throws) {
        const enough = game.scores[own] + game.total >= TARGET;
        figure.say((!throws.length ? WORDS.begin : enough ? WORDS.enough : WORDS.thrown)(game));
        if (!enough) return turns.readerThrows(game);
        await wait(900, figure.signal);
        return false;
      }
      while (!game.over) {
        const plan = await solver.ask("plan", game.rules, game.seat, game.scores, game.played);
        const blue = () => pause(450, figure.signal).then(() => Boolean(plan[game.total]));
        if (game.seat !== own) figure.say(WORDS.watch());
        await turns.take(game, names, game.seat === own ? reader : blue);
      }
      const won = game.leaders.includes(own);
      const result = won ? WORDS.won : game.played ? WORDS.lost : WORDS.unplayed;
      figure.say(result(), coins.add(won ? 1 : -1), WORDS.luck({ many: MANY }));
    }

    /** @type {(rules: Rules) => void} */
    function setOut({ ending }) {
      fill(view, board);
      fill(title, ending === "first" ? `First to ${TARGET}` : "Equal turns");
      fill(seated);
      tally.share(0, 0);
      players.react(0);
    }

    /** @type {(rules: Rules, own: number) => Promise<void>} */
    async function runMany(rules, own) {
      setOut(rules);
      fill(seated, own ? "You go last" : "You go first");
      figure.say(WORDS.racing());
      const races = await solver.ask("games", rules, MANY, randomBelow(2 ** 32, figure.random));
      const { shares } = await solver.ask("shares", rules);
      let wins = 0;
      for (let run = 10; run <= MANY; run += 10) {
        await pause(130, figure.signal);
        wins = races.slice(0, run).filter(({ leaders }) => leaders.includes(own)).length;
        tally.share(run - wins, wins);
      }
      players.react(MANY - 2 * wins);
      const early = { races: races.filter(({ played }) => !played).length };
      const best = Math.max(...shares);
      figure.say(
        coins.add(2 * wins - MANY),
        WORDS.usual({ seat: shares[0] === best ? "first" : "last", wins: in100(best) }),
        (rules.ending === "finish" ? WORDS.look : own ? WORDS.untouched : WORDS.unanswered)(early),
      );
    }

    async function play() {
      const [race, finished] = [rulesFor("first"), rulesFor("finish")];
      fill(view, turns.table.view);
      turns.table.show(new Game(race), ["First", "Last"]);
      figure.say(WORDS.choose({ target: TARGET }));
      const own = await turns.ask(...SEATS);
      do await byHand(own);
      while (!(await turns.ask("Same seats again", `Run ${MANY} races`)));
      await runMany(race, own);
      figure.played();
      await turns.ask("Change one rule");
      setOut(finished);
      figure.say(WORDS.change({ target: TARGET }));
      await runMany(finished, await turns.ask(...SEATS));
      await turns.ask("Start again");
    }
    return { view, controls: [solver, turns.controls, coins.element], play };
  },
});
