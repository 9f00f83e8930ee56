// Slide two sequences along each way that their race can end, and read off the odds.

import { button, buttonRow, fill, html, rest, sentences, svg } from "#kit";
import { at, dragAcross, scene, stage, WIDTH } from "#kit/stage.js";
import { Ratio } from "#model/fractions.js";
import { percent } from "#model/numbers.js";
import { faultIn } from "#model/typed.js";
import { margin } from "../model/overlaps.js";
import { requireRace } from "../model/races.js";
import { balance, ending, LAST_PLACE, PANEL } from "./endings.js";
import { heatmap } from "./heatmap.js";
import "./replies.css";

/** @import { Child, Settings, Widget } from "#kit" */
/** @import { Race } from "../model/races.js" */

const WORDS = sentences({
  scene: "Each way that the race can end, with both teams’ winnings, above the odds.",
  start: `Say that {who} have just won. One of {whose} gamblers called all three flips, and has
    £{prize}. **Drag the teams to the right** to find the later arrivals.`,
  middle: `Of the two who came in for the last two flips, yours has {yours} and theirs has {theirs}.
    Keep sliding.`,
  end: `Of the two who came in for the last flip, yours has {yours} and theirs has {theirs}.
    **So {lead}.** Now slide the other ending.`,
  odds: `A win is worth £{gain} and a loss costs £{loss}. To come out level takes **{loss} wins for
    every {gain} losses.** Those are the odds: {loss} races in {all}, or **{exact} ({chance}).**`,
  picking: `**Tap any race.** Your sequence is down the side, and theirs is along the top. Each
    number is your wins in 100.`,
});
/** The two ways for a race to end. Each is also the setting that says how far it has been slid. */
const ENDINGS = ["won", "lost"];
const UNSLID = { won: "0", lost: "0", active: "0", picking: "" };

/** @type {Widget<{ races: Race[] }>} */
export default stage({
  defaults: { yours: "HHT", theirs: "HTH", won: "0", lost: "0" },
  // `active` is the ending that was slid last.
  memory: { active: "0", picking: "" },
  fault: ({ yours, theirs }, { races }) => faultIn(() => requireRace(races, yours, theirs)),

  build(figure, { races }) {
    for (const name of ENDINGS) figure.restrict(name, ["0", "1", "2"]);
    const [endings, odds] = [svg("g"), at(WIDTH / 2, 2 * PANEL + 16)];
    const drawing = scene("endings", 2 * PANEL + 46, WORDS.scene(), endings, odds);
    const grid = heatmap(races, (yours, theirs) => figure.set({ ...UNSLID, yours, theirs }));
    /** @type {ReturnType<typeof ending>[]} */
    let panels = [];
    let built = "";
    const slidIn = () => ENDINGS.map((name) => Number(figure.settings[name]));

    /** @type {(panel: number, slid: number) => void} */
    function slideTo(panel, slid) {
      if (slid !== slidIn()[panel]) figure.set({ [ENDINGS[panel]]: `${slid}`, active: `${panel}` });
    }
    function slideOn() {
      const panel = slidIn().findIndex((slid) => slid < LAST_PLACE);
      if (panel < 0) figure.set(UNSLID);
      else slideTo(panel, slidIn()[panel] + 1);
    }
    const slide = button("", slideOn, { quick: true, first: true });
    const turnOver = () => figure.set({ picking: figure.settings.picking ? "" : "yes" });
    const pick = button("", turnOver, { look: "plain" });

    /** @param {number} panel */
    function commentary(panel) {
      const [{ held, lead }, slid] = [panels[panel], slidIn()[panel]];
      const [who, whose] = panel ? ["they", "their"] : ["you", "your"];
      const [yours, theirs] = held.map((team) => (team[slid] ? `£${team[slid]}` : "nothing"));
      const facts = { who, whose, yours, theirs, lead, prize: held[0][0] + held[1][0] };
      return [WORDS.start, WORDS.middle, WORDS.end][slid](facts);
    }

    /** @param {Settings} settings */
    function draw({ yours, theirs, active, picking }) {
      if (built !== yours + theirs) {
        built = yours + theirs;
        panels = [ending(yours, theirs, true), ending(yours, theirs, false)];
        fill(endings, ...panels.map((panel, row) => at(0, row * PANEL, panel)));
      }
      const done = slidIn().every((slid) => slid === LAST_PLACE);
      const [gain, loss] = [margin(yours, theirs), margin(theirs, yours)];
      panels.forEach((panel, row) => panel.place(slidIn()[row]));
      fill(odds, ...(done ? balance(gain, loss) : []));
      drawing.classList.toggle("absent", Boolean(picking));
      grid.hidden = !picking;
      rest([fill(slide, done ? "Slide them back" : "Slide one place")], Boolean(picking));
      fill(pick, picking ? "Back to this race" : "Pick another race");
      if (picking) figure.say(WORDS.picking());
      else figure.say(done ? verdict(gain, loss) : commentary(Number(active)));
      if (done) figure.played();
    }

    dragAcross(drawing, () => {
      const began = slidIn();
      return (drag) => {
        const panel = Number(drag.from.y > PANEL);
        panels[panel].strip.follow(began[panel], drag, (slid) => slideTo(panel, slid));
      };
    });
    const view = html("div", { class: "views" }, drawing, grid);
    return { view, controls: [buttonRow(slide, pick)], draw };
  },
});

/** @type {(gain: number, loss: number) => Child} */
function verdict(gain, loss) {
  const all = gain + loss;
  const exact = `${new Ratio(BigInt(loss), BigInt(all))}`;
  return WORDS.odds({ gain, loss, all, exact, chance: percent(loss / all, 0) });
}
