// Any number of districts and voters: the chance of an upset.

import { bold, html } from "#kit";
import { calculator } from "#kit/calculator.js";
import { read, stated } from "./model/calculator.js";

export default calculator(
  {
    districts: { label: "Districts", initial: "650", whole: true },
    voters: { label: "Voters in each, or “many”", initial: "many" },
  },
  read,
  (country) => {
    const { question, answer, more } = stated(country);
    return { said: [`${question} `, bold(answer), "."], more: [html("p", {}, more)] };
  },
);
