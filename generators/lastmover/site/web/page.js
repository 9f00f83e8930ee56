// The script that every page loads.

import { enableAnswers } from "./page/answers.js";
import { enableAsking } from "./page/ask.js";
import { keepBoxesFilled } from "./page/boxes.js";
import { enableChapters } from "./page/chapters.js";
import { enableChecks } from "./page/checks.js";
import { enableCopying } from "./page/copying.js";
import { enablePrinting } from "./page/print.js";
import { enableSearch } from "./page/search.js";
import { guardTaps } from "./page/taps.js";
import { enableTooltips } from "./page/tooltips.js";
import { enableWorking } from "./page/working.js";

guardTaps();
enableTooltips();
enableChecks();
enableCopying();
enablePrinting();
enableWorking();
enableChapters();
enableAnswers();
enableAsking();
enableSearch();
keepBoxesFilled();

// The theme turns the page on single keys such as n and p, even while a button has the focus.
document
  .querySelector("article")
  ?.addEventListener("keydown", (event) => event.key.length === 1 && event.stopPropagation());
