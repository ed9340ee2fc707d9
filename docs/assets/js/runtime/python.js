// Starts Python in a worker and talks to it. `worker.js` lists the messages.

import { loadPart, loadTextPart, loadWasm } from "./parts.js";
import { dropSnapshot, readSnapshot } from "./snapshot-store.js";
import { makeRoom, snapshotPlace } from "./snapshot.js";

/** @import { Watcher } from "./parts.js" */

const START_MS = 60_000;
const REPLY_MS = 20_000;
const STOPPED = new Error("it was stopped");

/** @type {Map<string, ArrayBuffer>} */
const packages = new Map();

/**
 * Fetches a package of `calculators` that is not in the library. Every Python of this page can
 * import it from its next request on.
 * @param {string} name
 */
export async function loadPackage(name) {
  if (!packages.has(name)) packages.set(name, await loadPart(`python-${name}`));
}

/** One run of Python. After a failure, make a new one. */
export class Python {
  #downloads = new AbortController();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #asker;
  /** @type {Error | undefined} */
  #failure;
  #started;
  #packagesSent = 0;
  /** Told the share of its files that has arrived. @type {(share: number) => void} */
  onProgress = () => {};
  /** @type {((html: string) => void) | undefined} */
  #onHeadline;
  /** @type {Python | undefined} */
  static #early;

  /**
   * @param {string} game
   * @param {Promise<unknown>} [after]
   */
  constructor(game, after = Promise.resolve()) {
    this.#started = after.then(() => this.#start(game)).catch((error) => this.stop(error));
  }

  /**
   * For the head of a calculator's page. Files that the browser has load while the page is drawn;
   * a first download waits, so that the page itself gets the network.
   * @param {string} game
   * @param {boolean} hasRunBefore
   */
  static startEarly(game, hasRunBefore) {
    Python.#early = new Python(game, hasRunBefore ? undefined : pageDrawn());
  }

  /**
   * The one that was started early, or else a new one.
   * @param {string} game
   */
  static take(game) {
    const python = Python.#early ?? new Python(game);
    Python.#early = undefined;
    return python;
  }

  /**
   * One request at a time. If it needs a package that is sent on first use, that is fetched first.
   * @param {object} request
   * @param {(html: string) => void} [onHeadline] Given the answer while the rest is worked out.
   * @returns {Promise<any>}
   */
  async ask(request, onHeadline) {
    await this.#started;
    this.#onHeadline = onHeadline;
    const unsent = [...packages].slice(this.#packagesSent);
    this.#packagesSent = packages.size;
    this.#worker?.postMessage({ request: JSON.stringify(request), packages: unsent });
    const reply = JSON.parse(await this.#reply(REPLY_MS));
    if (!reply.needsPackage) return reply;
    if (packages.has(reply.needsPackage)) throw new Error(`${reply.needsPackage} did not load`);
    await loadPackage(reply.needsPackage);
    return this.ask(request, onHeadline);
  }

  /** Settles once Python can answer, or has failed. */
  get started() {
    return this.#started;
  }

  stop(failure = STOPPED) {
    this.#failure ??= failure;
    this.#downloads.abort();
    this.#worker?.terminate();
    this.#asker?.reject(this.#failure);
  }

  /** @param {string} game */
  async #start(game) {
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
      throw new Error("this browser is too old, or has WebAssembly switched off");
    }
    const names = ["worker", "wasm", "library", `rules-${game}`];
    const total = names.reduce((sum, name) => sum + BUILD.parts[name].size, 0);
    let arrived = 0;
    /** @type {Watcher} */
    const watcher = {
      signal: this.#downloads.signal,
      onBytes: (bytes) => this.onProgress((arrived += bytes) / total),
    };
    const [worker, wasm, library, rules, snapshot, hasRoom] = await Promise.all([
      loadTextPart("worker", watcher).then((script) => this.#spawn(script)),
      loadWasm(watcher),
      loadPart("library", watcher),
      loadPart(`rules-${game}`, watcher),
      readSnapshot(snapshotPlace()),
      makeRoom(),
    ]);
    const buffers = [wasm, library, rules, snapshot].filter((each) => each instanceof ArrayBuffer);
    const { maxTouchPoints } = navigator;
    const keepAt = hasRoom ? snapshotPlace() : undefined;
    worker.postMessage({ wasm, library, rules, snapshot, keepAt, maxTouchPoints }, buffers);
    try {
      await this.#reply(START_MS);
    } catch (error) {
      // So that Retry is an ordinary start, even after a snapshot that crashed the worker.
      if (snapshot && error !== STOPPED) await dropSnapshot(snapshotPlace());
      throw error;
    }
  }

  /** @param {string} script */
  #spawn(script) {
    const source = new Blob([script], { type: "text/javascript" });
    this.#downloads.signal.throwIfAborted();
    // Only a worker made from a Blob obeys the page's Content-Security-Policy.
    const worker = (this.#worker = new Worker(URL.createObjectURL(source)));
    worker.onerror = (event) => this.stop(new Error(event.message || "Python stopped"));
    worker.onmessage = ({ data }) => {
      if (data.failure) this.stop(new Error(data.failure));
      else if (data.headline) this.#onHeadline?.(data.headline);
      else this.#asker?.resolve(data.reply);
    };
    return worker;
  }

  /**
   * @param {number} patience In milliseconds. A worker that the browser kills says nothing.
   * @returns {Promise<string>}
   */
  async #reply(patience) {
    if (this.#failure) throw this.#failure;
    const timer = setTimeout(() => this.stop(new Error("Python stopped answering")), patience);
    try {
      return await new Promise((resolve, reject) => (this.#asker = { resolve, reject }));
    } finally {
      clearTimeout(timer);
    }
  }
}

function pageDrawn() {
  return new Promise((drawn) =>
    addEventListener("load", () =>
      document.hidden ? drawn(null) : requestAnimationFrame(() => setTimeout(drawn, 50)),
    ),
  );
}
