// The page's address and its entry in the browser's history, shared among the page's widgets.
// No other module touches either.

/** @import { Place, Settings } from "./model/state.js" */

/** Browsers refuse a page that rewrites its history much faster, as a dragged slider would. */
const WRITES_PER_SECOND = 8;

/** Every bundle is served from assets/js/. */
const ROOT = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);

// What the history had not taken in when the reader left is put there now, before anything is read.
const missed = takeNote();
if (missed?.widgets) replaceEntry(missed.widgets, missed.address);

/** @type {Map<string, string | null>} Each parameter that a widget owns; null while it is absent. */
const parameters = new Map();
/** @type {Record<string, Settings>} By widget. These outlast Back and a reload, and are never sent. */
const remembered = { ...history.state?.widgets };
/** The widget that the address is about to point at, if any. */
let anchor = "";
let unwritten = false;
let recentWrites = 0;

/** Whether the site was opened from a folder rather than from a server. */
export const onDisk = location.protocol === "file:";

/**
 * The full address of one of the site's files.
 * @param {string} path Its path from the site's root.
 */
export function siteAddress(path) {
  return new URL(path, ROOT).href;
}

/**
 * Give a widget its own part of the address and of the history entry.
 * @param {string} id The id of the widget's section.
 * @param {string[]} names The names of its settings.
 * @param {boolean} plainNames Use those names with no prefix, unless another widget has one.
 * @returns {Place}
 */
export function claimPlace(id, names, plainNames) {
  const prefix = plainNames && !names.some((name) => parameters.has(name)) ? "" : `${id}.`;
  const query = new URLSearchParams(location.search);
  /** @type {Settings} */
  const linked = {};
  for (const name of names) {
    const value = query.get(prefix + name);
    parameters.set(prefix + name, value);
    if (value !== null) linked[name] = value;
  }
  return {
    linked,
    remembered: remembered[id],
    save(settings, inAddress) {
      remembered[id] = settings;
      if (inAddress) {
        for (const name of names) parameters.set(prefix + name, settings[name]);
        anchor = id;
      }
      unwritten = true;
      writeSoon();
    },
    address() {
      write();
      return location.href;
    },
  };
}

/**
 * Give a widget the fragment, the one part of an address that a browser never sends, for one of its
 * settings. Its other settings are remembered, and are in no link.
 * @param {string} id The id of the widget's section.
 * @param {string} name The setting's name.
 * @param {string} usual Its default.
 * @param {(value: string) => void} arrive Called when a link, Back or Forward brings another value.
 * @returns {Place}
 */
export function claimFragment(id, name, usual, arrive) {
  const inFragment = () => new URLSearchParams(location.hash.slice(1)).get(name);
  /** @param {string} value */
  const fragmentFor = (value) => `${new URLSearchParams({ [name]: value })}`;
  // A link may also give the setting after a question mark, and it is moved.
  const value = inFragment() ?? new URLSearchParams(location.search).get(name);
  parameters.set(name, null);
  if (value !== null) anchor = fragmentFor(value);
  const left = remembered[id];
  remembered[id] ??= { [name]: value ?? usual };
  write();

  // Each entry in the history keeps its own value, so none may be left before it is up to date.
  const catchUp = () => void (unwritten && write());
  addEventListener("click", catchUp, { capture: true });
  addEventListener("beforeunload", catchUp);
  addEventListener("popstate", ({ state }) => {
    const brought = state?.widgets?.[id]?.[name] ?? inFragment();
    if (brought !== null && brought !== remembered[id][name]) arrive(brought);
  });
  return {
    linked: value === null ? {} : { [name]: value },
    remembered: left,
    save(settings, inAddress) {
      remembered[id] = settings;
      if (inAddress) anchor = fragmentFor(settings[name]);
      else if (![null, settings[name]].includes(inFragment())) anchor = id;
      unwritten = true;
      writeSoon();
    },
    address() {
      write();
      return location.href;
    },
  };
}

/**
 * Give a widget room in the history entry for what the reader has done in it. No link holds that.
 * @param {string} id The id of the widget's section.
 */
export function claimProgress(id) {
  const name = `${id} progress`;
  return {
    left: { ...remembered[name] },
    /** @param {Settings} changes */
    save(changes) {
      remembered[name] = { ...remembered[name], ...changes };
      unwritten = true;
      writeSoon();
    },
  };
}

/**
 * Let Back and Forward move between a widget's screens.
 * @param {string} id The id of the widget's section.
 * @param {(settings: Settings) => void} arrive Called with what the entry that is arrived at holds.
 * @returns {(go: () => void) => void} It makes a new entry, for the settings that `go` then sets.
 */
export function claimSteps(id, arrive) {
  // An entry is written at once, since the reader may leave it before a later write.
  addEventListener("popstate", ({ state }) => {
    if (state?.widgets?.[id]) arrive(state.widgets[id]);
    write();
  });
  return (go) => {
    write();
    if (!unwritten) history.pushState({ widgets: remembered }, "");
    go();
    write();
  };
}

function newAddress() {
  const address = new URL(location.href);
  for (const [name, value] of parameters) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  if (anchor) address.hash = anchor;
  return address;
}

/**
 * Say whether the browser took the change. If it refuses, the widgets go on working.
 * @param {Record<string, Settings>} widgets
 * @param {string | URL} address
 */
function replaceEntry(widgets, address) {
  try {
    history.replaceState({ widgets }, "", address);
    return true;
  } catch {
    return false;
  }
}

function write() {
  if (!replaceEntry(remembered, newAddress())) return;
  anchor = "";
  unwritten = false;
}

function writeSoon() {
  if (!unwritten || recentWrites >= WRITES_PER_SECOND) return;
  recentWrites++;
  setTimeout(() => {
    recentWrites--;
    writeSoon();
  }, 1000);
  write();
}

/** The names of the tab's notes: one for coming back to this entry, one for reloading this page. */
function noteNames() {
  return [`waiting ${location.href}`, `reloading ${location.pathname}`];
}

/**
 * It is too late to rewrite the history of a page that is being left, so the tab keeps a note.
 * A reload always needs one: it opens the entry as it stood when the reload was asked for.
 */
function keepNote() {
  const [forBack, forReload] = noteNames();
  const entry = JSON.stringify({ widgets: remembered, address: newAddress() });
  try {
    if (unwritten) sessionStorage.setItem(forBack, entry);
    sessionStorage.setItem(forReload, entry);
  } catch {
    // The reader has turned storage off.
  }
}

/** @returns {{ widgets: Record<string, Settings>, address: string } | null} */
function takeNote() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    const [forBack, forReload] = noteNames().map((name) => sessionStorage.getItem(name));
    for (const name of noteNames()) sessionStorage.removeItem(name);
    const entry = (arrival?.type === "reload" && forReload) || (history.state && forBack);
    return JSON.parse(entry ?? "null");
  } catch {
    return null;
  }
}

addEventListener("pagehide", keepNote);
// A page that the browser kept whole still has the change, and needs no note of it.
addEventListener("pageshow", takeNote);

// Moving between the page's headings, Back included, leaves the widgets as they are. The entry
// that is arrived at may hold older settings, so it is brought up to date.
addEventListener("popstate", () => {
  anchor = "";
  write();
});
