// The scene's place in the address bar.

import { SITE_ROOT } from "../runtime/parts.js";

const ELLIPSIS = encodeURIComponent("…");
const ENDING_ELLIPSIS = new RegExp(`${ELLIPSIS}(?=[^\\w%&]*$)`, "i");

export class Address {
  #prefix;
  #link = "";
  #retry = 0;

  /** @param {string} prefix What the single-file copy writes before the scene. */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** The scene in the address bar: null for none, or for an ordinary anchor. */
  read() {
    return sceneIn(location.hash.slice(1)) ?? sceneIn(queryScene());
  }

  /**
   * Replaces the history entry, so that Back does not step through keystrokes.
   * @param {string} link
   */
  write(link = this.#link) {
    this.#link = link;
    this.close();
    try {
      if (link) history.replaceState(history.state, "", this.urlOf(link));
    } catch {
      // Safari allows only so many a second.
      this.#retry = setTimeout(() => this.write(), 1000);
    }
  }

  /**
   * The log that was left in this entry of the history, on the way to a player's screen.
   * @returns {import("./conversation.js").Log}
   */
  takeLog() {
    const { log, ...state } = history.state ?? {};
    if (log) history.replaceState(state, "");
    return log ?? [];
  }

  /** Leaves only the page in the address bar. */
  clear() {
    this.#link = "";
    if (this.read() !== null) history.replaceState(history.state, "", this.urlOf("").slice(0, -1));
  }

  /** @param {string} link */
  urlOf(link) {
    return `${location.href.split(queryScene() ? /[?#]/ : "#")[0]}#${this.#prefix}${forAddress(link)}`;
  }

  close() {
    clearTimeout(this.#retry);
  }
}

/** What follows a `?` that stands in place of the `#`. Search's `q` and trackers' keys are no scene. */
export function queryScene() {
  return location.search.replace(/[?&](?:q|utm_[a-z]+|fbclid|gclid)=[^&]*/g, "").slice(1);
}

/** @param {string} fragment Python undoes whatever else befell it on the way. */
function sceneIn(fragment) {
  const scene = fragment.replace(/^page=[^&]*(?:&(?:amp;)*)?/, "");
  const asSent = scene.replace(ENDING_ELLIPSIS, (ending) =>
    ending === ELLIPSIS ? "…" : ending.toUpperCase(),
  );
  return /[=&…]|\.\.\.|%(?:25)*3D/i.test(asSent) ? asSent : null;
}

/**
 * The scene as it goes into an address. A browser encodes the “…” that ends a link cut short, in
 * capitals. One that ends a name is put in small letters, so that the two can be told apart.
 * @param {string} scene
 */
export function forAddress(scene) {
  return scene.replace(ENDING_ELLIPSIS, (ending) => ending.toLowerCase());
}

/**
 * Where a game's calculator, or its table's page, is in this copy.
 * @param {string} game
 * @param {string} scene
 * @param {string} page
 */
export function sceneUrl(game, scene, page) {
  if (location.hash.startsWith("#page=")) return `#page=${game}/${page}&${forAddress(scene)}`;
  return new URL(`${game}/${page}/index.html#${forAddress(scene)}`, SITE_ROOT).href;
}
