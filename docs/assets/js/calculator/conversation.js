// The page's side of `calculators.page.session`. One request is out at a time; edits made
// meanwhile go together in the next, and stay queued until Python has answered them.

import { Python } from "../runtime/python.js";
import { causeOf } from "../common/dom.js";
import { HeadStart } from "./head-start.js";

/** @import { Table } from "../house/device.js" */

/**
 * @typedef {[action: string, target: string, value: string]} Edit
 * @typedef {Record<string, string>} Regions HTML by `data-region`.
 * @typedef {unknown[]} Log Only Python reads it.
 * @typedef {{saved: string | null, deleted: string | null}} Documents
 * @typedef {object} Reply
 * @property {string | null} link Null if the link could not be read.
 * @property {string} name
 * @property {Regions} regions
 * @property {boolean} [isAwaited] Whether the reader can see that more is to come.
 * @property {string} spoken
 * @property {string} playerLink
 * @property {Log} log
 * @property {unknown[]} view Which screen is shown. Only Python reads it.
 * @property {string | null} saved Null if unchanged.
 * @property {string | null} deleted Null if unchanged.
 * @property {Edit | null} undo Brings back the saved items that the edits replaced or deleted.
 * @property {boolean} wasDamaged Whether what was saved before could not be read.
 * @property {object} seen The saved items that this tab has seen. Only Python reads it.
 * @property {[game: string, link: string, page: string] | null} elsewhere A link for another page.
 * @property {Table | null} house The scene's house rules.
 *
 * @typedef {object} Listener
 * @property {(edits: Edit[]) => void} [onAsk] Told of the edits that are about to be sent.
 * @property {(edits: Edit[]) => object} context The rest of a request: folds, searches and so on.
 * @property {() => Documents} documents What is stored now.
 * @property {() => Edit[]} stepBack The edits that undo the last step.
 * @property {(share: number | null) => void} onProgress
 * @property {(html: string) => void} onHeadline
 * @property {(reply: Reply, isCurrent: boolean) => void} onReply
 * @property {(regions: Regions, isLast: boolean) => void} onAdvice
 * @property {(cause: string) => void} onFailure
 */

/** What can wait does so until the reader pauses, and never holds up a run of taps. */
const PAUSE_MS = 120;

/** After a slower answer there is no head start: a finger that only scrolls would keep Python busy. */
const QUICK_MS = 200;

/** Undo, in the queue. What it undoes is known only once the edits before it are answered. */
const STEP_BACK = Symbol("step back");

export class Conversation {
  link = "";
  /** @type {Log} */
  log = [];
  /** @type {unknown[]} */
  #view = [];
  /** @type {(Edit | typeof STEP_BACK)[]} */
  #edits = [];
  /** What this Python has been sent. @type {Partial<Documents>} */
  #documentsSent = {};
  #isDue = false;
  #isTalking = false;
  /** @type {(() => void) | undefined} */
  #endPause;
  /** Counts the links opened, so that a reply about an earlier one is dropped. */
  #opening = 0;
  /** The creature list, until this Python has been sent it. @type {string | undefined} */
  #creaturesToSend;
  /** @type {string | undefined} */
  #creatures;
  /** @type {Python | undefined} */
  #python;
  /** @type {HeadStart | undefined} */
  #headStart;
  #wasQuick = false;
  #isMoreAwaited = false;
  #game;
  #listener;

  /**
   * @param {string} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.#game = game;
    this.#listener = listener;
  }

  /** Also the way to try again after a failure. */
  start() {
    this.#python ??= Python.take(this.#game);
    this.#python.onProgress = this.#listener.onProgress;
    this.#creaturesToSend = this.#creatures;
    this.#documentsSent = {};
    this.refresh();
  }

  stop() {
    const python = this.#python;
    this.#python = this.#headStart = undefined;
    python?.stop();
  }

  /**
   * @param {string} link
   * @param {Log} log
   */
  open(link, log) {
    [this.link, this.log, this.#edits, this.#view] = [link, log, [], []];
    this.#opening++;
    this.refresh();
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#edits.push(edit);
    this.refresh();
  }

  /**
   * Has Python begin on an edit that is probably about to be made, if it has nothing else to do.
   * @param {Edit} edit
   */
  expect(edit) {
    const isIdle = !this.#isTalking && !Object.keys(this.#changedDocuments()).length;
    if (!this.#python || !isIdle || !this.#wasQuick) return;
    this.#headStart = new HeadStart(this.#python, this.#request([edit]), this.#headStart);
  }

  undo() {
    this.#edits.push(STEP_BACK);
    this.refresh();
  }

  /** @param {string} creatures */
  learn(creatures) {
    this.#creatures = this.#creaturesToSend = creatures;
    this.refresh();
  }

  refresh() {
    this.#isDue = true;
    this.#endPause?.();
    if (this.#python && !this.#isTalking) void this.#talk(this.#python);
  }

  /** @param {Python} python */
  async #talk(python) {
    this.#isTalking = true;
    try {
      await python.started;
      this.#listener.onProgress(null);
      while (this.#isDue) {
        await this.#answer(python);
        await this.#advise(python);
      }
    } catch (error) {
      if (python === this.#python) this.#listener.onFailure(causeOf(error));
      this.stop();
    } finally {
      this.#isTalking = false;
    }
  }

  /** @param {Python} python */
  async #answer(python) {
    const [opening, edits, link] = [this.#opening, this.#nextEdits(), this.link];
    this.#isDue = false;
    this.#listener.onAsk?.(edits);
    const request = this.#request(edits);
    this.#creaturesToSend = undefined;
    Object.assign(this.#documentsSent, this.#changedDocuments());
    const reply = await this.#replyTo(request, python);
    if (opening !== this.#opening) return;
    const isStoring = reply.saved !== null || reply.deleted !== null;
    if (isStoring && Object.keys(this.#changedDocuments()).length) {
      // Another tab has stored something meanwhile, so the edits are made again, on top of it.
      this.#isDue = true;
      return;
    }
    this.#edits.splice(0, edits.length);
    this.#isDue ||= this.#edits.length > 0;
    this.link = reply.link ?? link;
    this.log = reply.log;
    this.#view = reply.view;
    this.#isMoreAwaited = Boolean(reply.isAwaited);
    this.#listener.onReply(reply, !this.#isDue);
  }

  /** @param {Edit[]} edits */
  #request(edits) {
    const { link, log } = this;
    const known = { link, log, view: this.#view, ...this.#listener.context(edits) };
    return { ...known, ...this.#changedDocuments(), edits, creatures: this.#creaturesToSend };
  }

  /**
   * @param {object} request
   * @param {Python} python
   * @returns {Promise<Reply>}
   */
  async #replyTo(request, python) {
    const [headStart, asked] = [this.#headStart, performance.now()];
    this.#headStart = undefined;
    /** @param {string} html */
    const show = (html) => this.#isDue || this.#listener.onHeadline(html);
    const reply = await (headStart?.replyTo(python, request, show) ?? python.ask(request, show));
    this.#wasQuick = performance.now() - asked < QUICK_MS;
    return reply;
  }

  /** The edits for one request: an Undo by itself, or else all up to the next one. */
  #nextEdits() {
    if (this.#edits[0] === STEP_BACK) {
      const edits = this.#listener.stepBack();
      this.#edits.splice(0, 1, ...edits);
      return edits;
    }
    const end = this.#edits.indexOf(STEP_BACK);
    return /** @type {Edit[]} */ (this.#edits.slice(0, end < 0 ? undefined : end));
  }

  /** The stored documents that this Python does not have as they are now. */
  #changedDocuments() {
    /** @type {Record<string, string | null>} */
    const sent = this.#documentsSent;
    const stored = Object.entries(this.#listener.documents());
    return Object.fromEntries(stored.filter(([name, text]) => text !== sent[name]));
  }

  /**
   * Advice comes a little at a time, so that an edit never waits long behind it.
   * @param {Python} python
   */
  async #advise(python) {
    if (this.#isDue) return;
    const pause = this.#isMoreAwaited ? 0 : PAUSE_MS;
    await new Promise((resolve) => setTimeout((this.#endPause = () => resolve(null)), pause));
    while (!this.#isDue) {
      const { regions, isLast } = await python.ask({ want: "advice" });
      if (regions && !this.#isDue) this.#listener.onAdvice(regions, isLast);
      if (isLast) return;
    }
  }
}
