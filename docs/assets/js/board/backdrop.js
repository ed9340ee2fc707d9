// The picture beneath the board. It stays on this device, and a link holds only its id.

import { element } from "../common/dom.js";
import { UNIT, numbersIn } from "./camera.js";
import { pictureIn } from "./files.js";
import { arrivals, deletePictures, readPicture, storePicture, unusedPictures } from "./picture-store.js";

/** @import { Board } from "./board.js" */

/** A picture that has gone unused for so many days is deleted; or in a full store, may be. */
const KEPT_DAYS = 365;
const KEPT_DAYS_WHEN_FULL = 7;

export class Backdrop {
  #board;
  #image = Object.assign(new Image(), { alt: "", hidden: true });
  #missing = document.createElement("p");
  #id = "";
  /**
   * A picture just opened. It is stored only if Python puts it on the board.
   * @type {{id: string, load: () => Promise<string>} | undefined}
   */
  offered;

  /**
   * @param {Board} board
   * @param {HTMLElement} sheet
   * @param {AbortSignal} signal
   */
  constructor(board, sheet, signal) {
    this.#board = board;
    sheet.prepend(this.#image);
    Object.assign(this.#missing, { className: "sb-board-bar sb-board-missing", hidden: true });
    this.#missing.innerHTML = `<span class="sb-board-hint">The picture is not on this device.</span>
      <label class="sb-button sb-quiet">Find it<input type="file" class="sb-unseen"></label>`;
    element(board.frame, "[data-region=board-tools]").after(this.#missing);
    arrivals.addEventListener("stored", () => this.#missing.hidden || this.#load(this.#id), { signal });
  }

  /**
   * @param {string | undefined} picture Its id, then its left, top, width and height.
   * @param {string} size The board's, in squares.
   */
  async show(picture = "", size) {
    const [id] = picture.split(",");
    const sides = numbersIn(size);
    const [left, top, width, height] = numbersIn(picture)
      .slice(1)
      .map((length, place) => `${(100 * length) / UNIT / sides[place % 2]}%`);
    Object.assign(this.#image.style, { left, top, width, height });
    if (id === this.#id && id !== this.offered?.id) return;
    this.#id = id;
    this.#image.hidden = this.#missing.hidden = true;
    await this.#load(id);
    await deletePictures(await unusedPictures(KEPT_DAYS, id));
  }

  /**
   * Takes a file's picture as the one that is missing, and leaves the board as it is.
   * @param {File} file
   */
  async restore(file) {
    await this.#keep(this.#id, await pictureIn(file));
  }

  /** @param {string} id */
  async #load(id) {
    const source = id && (await this.#source(id));
    if (id !== this.#id) return;
    if (source) this.#image.src = source;
    this.#image.hidden = !source;
    this.#missing.hidden = Boolean(source) || !this.#id;
  }

  /** @param {string} id */
  async #source(id) {
    const { offered } = this;
    if (offered?.id !== id) return readPicture(id);
    this.offered = undefined;
    try {
      const source = await offered.load();
      await this.#keep(id, source);
      return source;
    } catch {
      this.#board.calculator.display.say("The map’s picture is damaged, and was left out.", true);
    }
  }

  /**
   * @param {string} id
   * @param {string} source
   */
  async #keep(id, source) {
    let failure = await storePicture(id, source);
    if (failure === "full" && (await this.#makeRoom(id))) failure = await storePicture(id, source);
    if (!failure) return;
    const message = `This browser’s storage is ${failure}, so the picture will be gone after a reload.`;
    this.#board.calculator.display.say(`${message} Walls and tokens are kept in the link.`, true);
  }

  /**
   * @param {string} id Of the picture that found none.
   * @returns {Promise<boolean>} Whether any pictures were deleted.
   */
  async #makeRoom(id) {
    const unused = await unusedPictures(KEPT_DAYS_WHEN_FULL, id);
    const question =
      `This browser’s storage is full. Delete the pictures (${unused.length}) that no saved scene uses ` +
      `and you have not seen for ${KEPT_DAYS_WHEN_FULL} days? A bookmark would then open without its picture.`;
    if (!unused.length || !confirm(question)) return false;
    await deletePictures(unused);
    return true;
  }
}
