import assert from "node:assert/strict";
import { test } from "node:test";

import { Journal } from "../../../generators/lastmover/site/web/model/journal.js";
import { State } from "../../../generators/lastmover/site/web/model/state.js";

const RULES = {
  defaults: { size: "1", colour: "red" },
  fault: ({ size }) => (/^\d$/.test(size) ? "" : "One digit."),
};

/** A state in a pretend browser, whose address and memory can be looked at. */
function open({ linked = {}, remembered, ...rules } = {}) {
  const place = {
    linked,
    remembered,
    save(settings, inAddress) {
      place.remembered = settings;
      if (inAddress) place.linked = settings;
    },
    address: () => Object.values(place.linked).join(" "),
  };
  const journal = new Journal(
    "",
    (text) => (place.journal = text),
    () => 0.5,
  );
  return { place, state: new State(place, { ...RULES, ...rules }, journal) };
}

test("a link gives some settings, and the defaults the rest", () => {
  const { state } = open({ linked: { size: "7" } });
  assert.deepEqual(state.settings, { size: "7", colour: "red" });
  assert.equal(state.linkFault, "");
});

test("a link with a fault gives the defaults, and says why until something changes", () => {
  const { state } = open({ linked: { size: "huge", colour: "blue" } });
  assert.deepEqual(state.settings, RULES.defaults);
  assert.equal(state.linkFault, "One digit.");
  state.set({ size: "2" });
  assert.equal(state.linkFault, "");
});

test("what the reader left comes before the link, even with a fault", () => {
  const { state } = open({ linked: { size: "7" }, remembered: { size: "77" } });
  assert.deepEqual(state.settings, { size: "77", colour: "red" });
  assert.equal(state.fault, "One digit.");
});

test("a valid link is respelt for the controls, and what the reader typed is not", () => {
  const respell = ({ colour }) => ({ colour: colour.toLowerCase() });
  const given = { size: "7", colour: "BLUE" };
  assert.deepEqual(open({ linked: given, respell }).state.settings, { size: "7", colour: "blue" });
  assert.deepEqual(open({ remembered: given, respell }).state.settings, given);
});

test("the address follows every change but a faulty one", () => {
  const { state, place } = open();
  state.set({ size: "2" });
  state.set({ size: "22" });
  assert.equal(place.linked.size, "2");
  assert.equal(place.remembered.size, "22");
});

test("settings can be kept out of the address until a link is asked for", () => {
  const { state, place } = open({ linkOnRequest: true });
  state.set({ size: "2" });
  assert.deepEqual(place.linked, {});
  assert.equal(state.link(), "2 red");
});

test("controls and result see the same settings, and a refresh leaves the result alone", () => {
  const { state } = open();
  const seen = [];
  state.mirror(({ size }) => seen.push(`control ${size}`));
  state.show(({ size }) => seen.push(`result ${size}`));
  state.set({ size: "2" });
  state.refresh();
  assert.deepEqual(seen, ["control 1", "result 1", "control 2", "result 2", "control 2"]);
});

test("a change, a new task and a cancel each end the task before", () => {
  const { state } = open();
  const signals = [];
  const ended = () => signals.map((signal) => signal.aborted);
  state.show((_, signal) => signals.push(signal));
  state.set({ size: "2" });
  assert.deepEqual(ended(), [true, false]);
  state.start((signal) => signals.push(signal));
  assert.deepEqual(ended(), [true, true, false]);
  state.cancel();
  assert.deepEqual(ended(), [true, true, true]);
});

test("a cancelled task ends quietly, and a broken one does not", async () => {
  const { state } = open();
  await state.start((signal) => {
    state.cancel();
    signal.throwIfAborted();
  });
  await assert.rejects(
    state.start(() => assert.fail("broken")),
    /broken/,
  );
});

test("a change of settings clears the game, and a note of progress does not", () => {
  const { place, state } = open();
  let drawn = 0;
  state.show(() => drawn++);
  state.journal.random();
  state.note({ size: "2" });
  assert.deepEqual(
    [place.journal, place.remembered.size, place.linked, drawn],
    ["0.5", "2", {}, 1],
  );
  state.set({ size: "3" });
  assert.deepEqual([place.journal, drawn], ["", 2]);
});

test("a link that gives a control a value that it cannot show gives the defaults, and says why", () => {
  const { state } = open({ linked: { size: "7", colour: "green" } });
  state.restrict("size", (text) => `${Number(text) + 1}`);
  assert.deepEqual([state.settings.size, state.linkFault], ["8", ""]);
  state.restrict("colour", ["red", "blue"]);
  assert.deepEqual(state.settings, RULES.defaults);
  assert.equal(state.linkFault, "The setting “colour” is one of red, blue.");
});
