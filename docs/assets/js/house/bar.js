// The line under the header that says whose rules a page shows, and the ways into the editor.

import { element } from "../common/dom.js";
import { keptTable, switchTable } from "./device.js";
import { offerChange, withdrawOffer } from "./offer.js";
import { previewOfAddition, showTable } from "./marks.js";

/** @import { Table } from "./device.js" */

/** Set while the reader is away in the editor, whose Done then comes back. */
const ERRAND_KEY = "stealthbook.errand";

export class Bar {
  #node;
  #editor;
  /** The table whose numbers previews show. @type {Table | null} */
  table = null;

  /**
   * @param {HTMLElement} node
   * @param {AbortSignal} signal
   */
  constructor(node, signal) {
    this.#node = node;
    this.game = node.dataset.houseBar ?? "";
    this.#editor = element(node, "a").getAttribute("href") ?? "";
    addEventListener("click", ({ target }) => this.#onClick(target), { signal });
    signal.addEventListener("abort", withdrawOffer);
    addEventListener("preview", (event) => this.#onPreview(event), { signal });
  }

  /**
   * @param {string} words Empty hides the bar.
   * @param {Record<string, () => void>} buttons What each does, by its text.
   * @param {string} [link] The table that the words lead to. Left out: the device's.
   */
  show(words, buttons, link) {
    this.#node.hidden = !words;
    // The header stays in view when the bar has scrolled away.
    const header = document.querySelector(".md-header .sb-game");
    header?.querySelector("small")?.remove();
    if (words) header?.append(Object.assign(document.createElement("small"), { textContent: words }));
    const title = Object.assign(element(this.#node, "a"), { textContent: words });
    title.setAttribute("href", this.#address(link));
    const made = Object.entries(buttons).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { type: "button", textContent, onclick }),
    );
    const hadFocus = this.#node.contains(document.activeElement);
    const additions = this.table?.changes.filter(({ book }) => !book) ?? [];
    this.#node.replaceChildren(title, ...made, ...additions.map(previewOfAddition));
    if (hadFocus) made[0]?.focus();
  }

  /** Says why the last button is offered, until the next `show`. @param {string} textContent */
  explain(textContent) {
    const reason = Object.assign(document.createElement("small"), { textContent });
    this.#node.querySelector(":scope > button:last-of-type")?.before(reason);
  }

  /** Says whether the device goes by its table or by the book, and offers the other. */
  showDevice() {
    const table = keptTable(this.game);
    const turn = (/** @type {boolean} */ isOn) => () => switchTable(this.game, isOn);
    if (!table?.changes.length) this.show("", {});
    else if (table.isOn) this.show(table.name, { "By the book": turn(false) });
    else this.show("By the book", { [`Use ${table.name}`]: turn(true) });
  }

  /** By the attribute, since the single file has its own kind of address. @param {string} [keys] */
  #address(keys) {
    return keys ? `${this.#editor}${this.#editor.includes("#") ? "&" : "#"}${keys}` : this.#editor;
  }

  /** @param {Event} event */
  #onPreview(event) {
    const content = /** @type {CustomEvent<HTMLElement>} */ (event).detail;
    withdrawOffer();
    showTable(content, this.table, content.dataset.rule);
  }

  /** @param {EventTarget | null} target */
  #onClick(target) {
    if (!(target instanceof HTMLElement)) return;
    const button = /** @type {HTMLElement?} */ (target.closest("[data-change-rule]"));
    if (button) this.#change({ rule: button.dataset.changeRule ?? "" });
    else offerChange(target, (number) => this.#change({ number }));
  }

  /** @param {Record<string, string>} keys What the editor is to open at. */
  #change(keys) {
    setErrand(this.game);
    location.assign(this.#address(`${new URLSearchParams(keys)}`));
  }
}

/** @param {string} state A game's id, followed by ` changed` once it has been. Empty for none. */
export function setErrand(state) {
  try {
    sessionStorage.setItem(ERRAND_KEY, state);
  } catch {
    // Done then stays in the editor.
  }
}

/** The state of this tab's trip from one of a game's pages to its editor. */
export function errand() {
  try {
    return sessionStorage.getItem(ERRAND_KEY) ?? "";
  } catch {
    return "";
  }
}
