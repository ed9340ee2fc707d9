// The page on which a table is changed, read and shared. It is a calculator in its controls, its
// storage and its sharing, and talks to `calculators.house.session` where that talks of a scene.

import { sceneUrl } from "../calculator/address.js";
import { Calculator } from "../calculator/calculator.js";
import { Conversation } from "../calculator/conversation.js";
import { download, keep } from "../calculator/keeping.js";
import { mountCalculator } from "../calculator/mount.js";
import { causeOf, element, elements } from "../common/dom.js";
import { loadPackage } from "../runtime/python.js";
import { Bar, errand, setErrand } from "./bar.js";
import { isStored, keepTable, keptTable, onTableChange } from "./device.js";

/** @import { Edit, Reply } from "../calculator/conversation.js" */
/** @import { Table } from "./device.js" */

/**
 * @typedef {object} Extras
 * @property {string} shared The link that gives the table to others.
 * @property {Table | null} record Null while the device's table is not saved.
 * @property {boolean} isChosen
 * @property {string} file
 */

/** @param {HTMLElement} root */
export function mountEditor(root) {
  return mountCalculator(root, Editor);
}

class Editor extends Calculator {
  page = "our_table";
  #mounted = new AbortController();
  #bar;
  #file = "";
  /** Whether Done leads back to the page on which the reader tapped Change. */
  #isOnErrand = false;
  #isLeaving = false;
  /** The id of what the dialog was last scrolled to, because it needed the reader. */
  #pointedOut = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    const { signal } = this.#mounted;
    const guide = JSON.parse(element(root, "[data-guide]").textContent);
    this.#bar = new Bar(element(document, "[data-house-bar]"), signal);
    this.conversation = new Conversation(this.game, {
      context: () => ({
        want: "table",
        table: keptTable(this.game)?.name,
        search: /** @type {HTMLInputElement?} */ (root.querySelector("[data-search]"))?.value,
        games: this.games,
        guide,
      }),
      documents: () => ({ saved: this.memory.saved, deleted: this.memory.deleted }),
      stepBack: () => [],
      onProgress: (share) => (this.display.progress = share),
      onHeadline: () => {},
      onReply: (reply, isCurrent) => this.#show(/** @type {Reply & Extras} */ (reply), isCurrent),
      onAdvice: (regions, isLast) => {
        this.display.paint(regions);
        element(root, "[data-region=charts]").ariaBusy = isLast ? null : "true";
      },
      onFailure: (cause) => this.display.fail(cause),
    });
    root.addEventListener("click", ({ target }) => this.#onClick(target), { signal });
    onTableChange(() => this.#showBar(), signal);
  }

  start() {
    this.display.state = "loading";
    loadPackage("house").then(
      () => this.#mounted.signal.aborted || super.start(),
      (error) => this.display.fail(causeOf(error)),
    );
  }

  stop() {
    this.#mounted.abort();
    super.stop();
  }

  /** @param {string | null} link A table to offer, or the rule to change. */
  open(link) {
    this.#isOnErrand = /^(rule|number)=/.test(link ?? "") && errand() === this.game;
    this.conversation.open(link ?? "", []);
    this.refresh();
  }

  /** @param {Edit} edit */
  edit(edit) {
    if (edit[0] === "peek" && !this.#isLeaving) this.#isOnErrand = false;
    this.conversation.edit(edit);
    this.refresh();
  }

  /** @param {EventTarget | null} target */
  #onClick(target) {
    if (!(target instanceof HTMLElement)) return;
    if (target.matches("[data-download]")) download("ruleset.yml", this.#file);
    if (!target.matches("[data-done]")) return;
    this.#pointedOut = "";
    // Only once every edit has been answered, and so stored.
    this.#isLeaving = this.#isOnErrand;
    this.edit(["peek", "", "done"]);
  }

  /**
   * @param {Reply & Extras} reply
   * @param {boolean} isCurrent
   */
  #show(reply, isCurrent) {
    const { display, game, root } = this;
    const { notice, ...regions } = reply.regions;
    if (notice.trim() || reply.saved !== null) display.paint({ notice });
    // Under a notice, the reminder to export waits for the next change.
    if (reply.saved !== null) void keep(this, reply.saved, reply.wasDamaged, !notice.trim());
    if (reply.deleted !== null) this.memory.saveDeleted(reply.deleted);
    if (reply.isChosen && this.#isOnErrand) setErrand(`${game} changed`);
    keepTable(game, reply.record, reply.isChosen || (keptTable(game)?.isOn ?? false));
    if (!isStored(game)) element(root, "[data-no-storage]").hidden = false;
    if (!isCurrent) return;
    display.paint(regions);
    this.#pointOutProblem();
    display.title = reply.name;
    display.state = "ready";
    element(root, "[data-region=charts]").ariaBusy = "true";
    if (reply.shared !== this.reply?.link) element(root, "[data-shared]").replaceChildren();
    element(root, ".sb-house-share").hidden = false;
    this.reply = { ...reply, link: reply.shared };
    this.#file = reply.file;
    this.#showBar();
    if (reply.link) this.address.write(reply.link);
    else this.address.clear();
    if (reply.elsewhere) location.assign(sceneUrl(...reply.elsewhere));
    else if (this.#isLeaving && !regions.dialog.trim()) this.#goBack();
    this.#isLeaving = false;
  }

  /** Scrolls to a refused value or an empty condition: when it appears, and again at Done. */
  #pointOutProblem() {
    const problem = this.root.querySelector("dialog [role=alert]") ?? this.root.querySelector("[data-unfinished]");
    if (problem?.id !== this.#pointedOut) problem?.scrollIntoView({ block: "nearest" });
    this.#pointedOut = problem?.id ?? "";
  }

  /** Not if the change would be lost by leaving, or the reader has been told of damage. */
  #goBack() {
    const [offer] = elements(this.root, "[data-offer]:not([hidden])");
    if (!element(this.root, "[data-no-storage]").hidden || offer?.dataset.offer === "damaged") return;
    // The one reminder to export was behind the dialog, and is still due.
    if (offer) this.memory.hasWarned = false;
    history.back();
  }

  /** The page's title names the table, so the bar has only to say when it is not in use. */
  #showBar() {
    const isOff = keptTable(this.game)?.isOn === false;
    if (isOff && !this.conversation.link) this.#bar.showDevice();
    else this.#bar.show("", {});
  }
}
