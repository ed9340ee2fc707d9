// A front page's quick check. Python starts at the first change, and answers whatever the table of
// chances cannot. `calculators/page/quick.py` describes the request and its reply.

import { Python } from "../runtime/python.js";
import { lookUp } from "../common/chances.js";
import { setErrand } from "../house/bar.js";
import { keptTable, onTableChange, playedTable } from "../house/device.js";
import { showAddedRows } from "../house/quick-rows.js";
import { rememberedCharacter } from "../common/player.js";
import { causeOf, element, elements } from "../common/dom.js";

/** @import { Table } from "../house/device.js" */

/** @typedef {{success?: string, words?: string, idle?: string[], problem?: string, note?: string}} Reply */

const keysOf = (/** @type {HTMLElement} */ toggle) => [
  ...new URLSearchParams(toggle.dataset.sets).keys(),
];

/** @param {HTMLElement} button */
function step(button) {
  /** @type {HTMLInputElement} */
  const box = element(/** @type {HTMLElement} */ (button.parentElement), "input");
  const now = Number(box.value.trim().replace("−", "-") || box.defaultValue);
  if (!Number.isInteger(now)) return;
  box.value = String(now + Number(button.dataset.step));
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Changes the scene of a link to the calculator: in the attribute, since the single file has its own
 * kind of address.
 * @param {HTMLElement} link
 * @param {URLSearchParams} scene
 */
function pointTo(link, scene) {
  link.setAttribute("href", (link.getAttribute("href") ?? "").replace(/v=1.*/, () => `${scene}`));
}

export class QuickCheck {
  #root;
  /** @type {HTMLInputElement[]} */
  #boxes;
  /** @type {Python | undefined} */
  #python;
  /** The request that is still to be answered. @type {object | undefined} */
  #wanted;
  #isAsking = false;
  #hasAnswered = false;
  #mounted = new AbortController();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#boxes = elements(root, "[type=text]");
    root.addEventListener("input", (event) => this.#onEdit(event));
    root.addEventListener("change", (event) => this.#onEdit(event));
    for (const box of this.#boxes) {
      box.addEventListener("focus", () => box.select());
      box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur());
    }
    for (const button of elements(root, "[data-step]")) button.onclick = () => step(button);
    const asPlayer = element(root, "[data-as-player]");
    asPlayer.onclick = () => this.#pointToPlayersView(asPlayer);
    const showRows = () => showAddedRows(root, playedTable(this.#game));
    onTableChange(showRows, this.#mounted.signal);
    onTableChange(() => this.#answer(), this.#mounted.signal);
    showRows();
    const isSet = this.#numbers.length || this.#switches.some((toggle) => toggle.checked);
    if (isSet || playedTable(this.#game)) this.#answer();
  }

  get #game() {
    return this.#root.dataset.calculator ?? "";
  }

  /** @returns {HTMLInputElement[]} */
  get #switches() {
    return elements(this.#root, "[data-sets]");
  }

  unmount() {
    this.#mounted.abort();
    this.#wanted = undefined;
    this.#python?.stop();
  }

  /** Those that differ from the default. @returns {[string, string][]} */
  get #numbers() {
    const changed = this.#boxes.filter((box) => box.value.trim() && box.value !== box.defaultValue);
    return changed.map((box) => [box.name, box.value.trim()]);
  }

  /** @param {Event} event */
  #onEdit({ type, target }) {
    const field = /** @type {HTMLInputElement} */ (target);
    // A sign alone is a number half typed, and only a slip once the reader has left it.
    if (/^[+−-]$/.test(field.value) !== (type === "change")) return;
    for (const other of field.checked ? this.#switches : []) {
      const clashes = keysOf(other).some((key) => keysOf(field).includes(key));
      if (clashes && other !== field) other.checked = false;
    }
    this.#python ??= this.#start();
    this.#answer();
  }

  #start() {
    this.#hasAnswered = false;
    return new Python(this.#game);
  }

  #answer() {
    const numbers = this.#numbers;
    const switches = this.#switches.filter(({ checked }) => checked).map(({ dataset }) => dataset.sets ?? "");
    const table = playedTable(this.#game);
    const { quick } = this.#root.dataset;
    const link = [quick, table?.link, `${new URLSearchParams(numbers)}`].filter(Boolean);
    const fields = new URLSearchParams([...link, ...switches].join("&"));
    const whole = new URLSearchParams(Object.fromEntries(fields));
    pointTo(element(this.#root, "[data-open]"), whole);

    const known = switches.length ? undefined : this.#lookUp(table, numbers);
    const labels = Object.fromEntries(this.#boxes.map((box) => [box.name, box.labels?.[0].innerText.trim()]));
    this.#wanted = known ? undefined : { want: "quick", link: link.join("&"), labels, switches };
    if (known) return this.#show(known, "ready");
    if (this.#hasAnswered) this.#root.dataset.state = "loading";
    else this.#show({ words: "Loading…" }, "loading");
    if (!this.#isAsking) this.#ask();
  }

  /**
   * Leads the button to the character whom the device remembers, with what is set here for the sneak.
   * @param {HTMLElement} button
   */
  #pointToPlayersView(button) {
    const toCalculator = element(this.#root, "[data-open]").getAttribute("href") ?? "";
    const fields = new URLSearchParams(toCalculator.match(/v=1.*/)?.[0]);
    const scene = new URLSearchParams(rememberedCharacter(this.#game));
    // Python moves a remembered character to the device's rules, and says what she loses by it.
    const isMoving = Boolean(rememberedCharacter(this.#game) && keptTable(this.#game));
    if (isMoving) setErrand(`${this.#game} changed`);
    const leftOut = isMoving ? /^(o1|house|ruling)\./ : /^o1\./;
    for (const [key, text] of [...fields, ...new URLSearchParams(button.dataset.asPlayer)]) {
      if (!leftOut.test(key)) scene.set(key, text);
    }
    pointTo(button, scene);
  }

  /**
   * The build's chances are by the book. A table brings only the answer that the page opens with.
   * @param {Table | null} table
   * @param {[string, string][]} numbers
   */
  #lookUp(table, numbers) {
    if (!table) return lookUp(this.#root, numbers);
    const task = new URLSearchParams(this.#root.dataset.quick).get("task") ?? "";
    const first = numbers.length ? undefined : table.chances?.[task];
    return first && { success: first[0], words: first[1] };
  }

  /** One request at a time, and only the latest is shown. */
  async #ask() {
    this.#isAsking = true;
    while (this.#wanted) {
      const request = this.#wanted;
      const [reply, state] = await this.#replyTo(request);
      if (request !== this.#wanted) continue;
      this.#wanted = undefined;
      this.#show(reply, state);
    }
    this.#isAsking = false;
  }

  /**
   * @param {object} request
   * @returns {Promise<[Reply, string]>}
   */
  async #replyTo(request) {
    try {
      const reply = await (this.#python ??= this.#start()).ask(request);
      this.#hasAnswered = true;
      return [reply, "ready"];
    } catch (error) {
      this.#python?.stop();
      this.#python = undefined;
      const problem = `No answer: ${causeOf(error)}. Change anything to try again.`;
      return [{ problem }, "error"];
    }
  }

  /**
   * @param {Reply} reply
   * @param {string} state
   */
  #show({ success = "", words = "No answer", idle = [], problem = "", note = "" }, state) {
    const chance = element(this.#root, "[data-success]");
    chance.dataset.success = success;
    chance.textContent = words;
    element(this.#root, ".sb-quick-problem").textContent = problem;
    element(this.#root, ".sb-quick-note").textContent = note;
    for (const toggle of this.#switches) {
      toggle.closest("tr")?.toggleAttribute("data-idle", idle.includes(toggle.dataset.sets ?? ""));
    }
    this.#root.dataset.state = state;
  }
}
