// A finger rests on a button for longer than most answers take. So Python is asked as it comes
// down, and the reply is held back until the tap is complete. If it never is, the reply is dropped.

/** @import { Python } from "../runtime/python.js" */

/** A request that is the same after this long is another tap's, and is asked again. */
const LONGEST_TAP_MS = 1000;

export class HeadStart {
  #request;
  #time = performance.now();
  #headline = "";
  /** @type {(html: string) => void} */
  #onHeadline = (html) => (this.#headline = html);
  /** @type {Promise<any>} */
  #reply;

  /**
   * @param {Python} python
   * @param {object} request
   * @param {HeadStart} [earlier] One that was dropped, and that Python may still be answering.
   */
  constructor(python, request, earlier) {
    this.#request = JSON.stringify(request);
    const ask = () => python.ask(request, (html) => this.#onHeadline(html));
    this.#reply = earlier ? earlier.#reply.then(ask) : ask();
    // A failure is reported by the next request.
    this.#reply.catch(() => {});
  }

  /**
   * The reply to a request: the one held back if it is to the same, or else a new one.
   * @param {Python} python
   * @param {object} request
   * @param {(html: string) => void} onHeadline
   */
  async replyTo(python, request, onHeadline) {
    const isRecent = performance.now() - this.#time < LONGEST_TAP_MS;
    if (!isRecent || JSON.stringify(request) !== this.#request) {
      await this.#reply;
      return python.ask(request, onHeadline);
    }
    this.#onHeadline = onHeadline;
    if (this.#headline) onHeadline(this.#headline);
    return this.#reply;
  }
}
