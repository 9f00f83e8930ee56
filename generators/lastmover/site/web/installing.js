// Keep an app's pages for use with no network, and put them on the home screen.

/** @typedef {Event & { prompt(): Promise<unknown> }} Offer */

/** @type {Promise<boolean> | undefined} */
let kept;
/** @type {Offer | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover the game.
  event.preventDefault();
  offer = /** @type {Offer} */ (event);
});
addEventListener("appinstalled", () => (offer = undefined));

/**
 * Store the app, and say whether all of it is stored. It never rejects, and may be called often.
 * @returns {Promise<boolean>}
 */
export function keepOffline() {
  if (kept) return kept;
  const attempt = () => (kept = store().catch(() => false));
  // An installed app may be brought back for weeks without ever being loaded again.
  document.addEventListener("visibilitychange", () => document.hidden || attempt());
  addEventListener("online", attempt);
  return attempt();
}

/** @returns {Promise<boolean>} */
async function store() {
  // A page on disk has no manifest, and an insecure one no service workers.
  const manifest = document.querySelector("link[rel=manifest]");
  if (!(manifest instanceof HTMLLinkElement) || !navigator.serviceWorker) return false;
  const script = new URL("app-worker.js", manifest.href);
  const registration = await navigator.serviceWorker.register(script);
  if (registration.active) registration.update().catch(() => "There is no network.");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return false;
  return new Promise((resolve) => {
    const follow = () => {
      // It was refused, or a later release has taken its place.
      if (worker.state === "redundant") resolve(![null, worker].includes(registration.active));
      if (worker.state !== "activated") return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage("Is the release whole?", [port2]);
    };
    worker.addEventListener("statechange", follow);
    follow();
  });
}

/** Whether the page is running from the home screen. */
export function isInstalled() {
  const onApple = "standalone" in navigator && navigator.standalone === true;
  return onApple || matchMedia("(display-mode: standalone)").matches;
}

/** Whether the browser has offered a prompt for `install` to show. Safari never does. */
export function canInstall() {
  return offer !== undefined;
}

/** Show the browser's prompt, in answer to a tap. It can be shown once. */
export async function install() {
  const shown = offer?.prompt();
  offer = undefined;
  await shown?.catch(() => "The browser has withdrawn it.");
}

/** Ask the browser not to clear what is stored, and say whether it agreed. Firefox asks the reader. */
export async function askToLast() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
