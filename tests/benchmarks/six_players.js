// Advice at a table of six, from the site's own download, in a page that has rated nothing yet.

import { positionAmong, rate } from "../../generators/lastmover/games/yahtzee/web/model/judge.js";
import { finished } from "../../generators/lastmover/games/yahtzee/web/model/outlook.js";
import { reason } from "../../generators/lastmover/games/yahtzee/web/model/reasons.js";
import { Strategy } from "../../generators/lastmover/games/yahtzee/web/model/strategy.js";
import { Download } from "../../generators/lastmover/site/web/bulk.js";

globalThis.timeAdvice = async ({ bulk, levels }, players) => {
  const strategy = new Strategy(await new Download(bulk).complete(() => {}), levels);
  const began = performance.now();
  const rating = finished(rate(strategy, positionAmong(players)));
  const rated = performance.now();
  const options = rating.options([2, 3, 3, 5, 6], 2);
  reason(rating, options, 2);
  rating.shares(options[0].choice, 2);
  return { rating: rated - began, advice: performance.now() - rated };
};
