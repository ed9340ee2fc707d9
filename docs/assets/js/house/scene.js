// Whose rules a calculator's scene goes by. That is always in its link; the device's table is only
// offered, unless the scene is resumed. `calculators/page/house_record.py` describes the messages.

import { element } from "../common/dom.js";
import { Bar, errand, setErrand } from "./bar.js";
import {
  followedLink,
  keepTable,
  keptTable,
  noteTableFollowed,
  onTableChange,
  playedTable,
  rulesVersion,
  takeSwitch,
} from "./device.js";

/** @import { Edit } from "../calculator/conversation.js" */
/** @import { Table } from "./device.js" */

/** Whether a key changes the rules. A feat that is set aside does not. @param {string} key */
const isHouseKey = (key) => /^house\.(?!aside\.)/.test(key);

export class SceneTable {
  #mounted = new AbortController();
  #bar;
  #edit;
  #game;
  #link = "";

  /**
   * @param {string} game
   * @param {(edit: Edit) => void} edit
   */
  constructor(game, edit) {
    this.#game = game;
    this.#edit = edit;
    this.#bar = new Bar(element(document, "[data-house-bar]"), this.#mounted.signal);
    onTableChange(() => this.#show(), this.#mounted.signal);
    addEventListener("pageshow", ({ persisted }) => persisted && this.endErrand(), this.#mounted);
  }

  stop() {
    this.#mounted.abort();
  }

  /** That of a first scene. */
  get startingLink() {
    return playedTable(this.#game)?.link ?? "";
  }

  /** For a request. */
  get context() {
    const table = keptTable(this.#game);
    if (!table) return null;
    const isOutdated = table.rules !== rulesVersion(this.#game);
    return { name: table.name, link: table.link, isOn: Boolean(playedTable(this.#game)), isOutdated };
  }

  /**
   * Before Python has answered, so that nothing moves when it does.
   * @param {string} link
   */
  open(link) {
    this.#link = link;
    this.#bar.table = null;
    this.#show();
  }

  /** @param {{link: string | null, house: Table | null, record?: Table | null}} reply */
  follow({ link, house, record }) {
    this.#link = link ?? "";
    this.#bar.table = house;
    if (record !== undefined) keepTable(this.#game, record, keptTable(this.#game)?.isOn ?? false);
    this.#show();
  }

  /** A reader who went from this scene to change a rule comes back to see it changed. */
  endErrand() {
    const isChanged = errand() === `${this.#game} changed`;
    setErrand("");
    if (isChanged) this.#followDevice();
  }

  /** A scene that is resumed follows a new or changed table, or a switch to or from the book, once. */
  resume() {
    const table = playedTable(this.#game);
    if (takeSwitch(this.#game) || (table && table.link !== followedLink(this.#game))) this.#followDevice();
  }

  /** Puts the scene under the device's table, or under the book, unless it is there already. */
  #followDevice() {
    const table = playedTable(this.#game);
    if (table ? !this.#goesBy(table) : this.#isHouse) this.#goBy(table?.link ?? "");
  }

  get #isHouse() {
    return [...new URLSearchParams(this.#link).keys()].some(isHouseKey);
  }

  /** @param {string} link A table's, or empty for the book. */
  #goBy(link) {
    noteTableFollowed(this.#game);
    takeSwitch(this.#game);
    this.#edit(["go-by", "", link]);
  }

  /** @param {Table} table */
  #goesBy(table) {
    const links = [this.#link, table.link, followedLink(this.#game)];
    const [own, its, earlier] = links.map((link) => new URLSearchParams(link));
    // A scene may have rulings of its own, but not one that the table has since taken back.
    const fromTable = [...own.keys()].filter((key) => isHouseKey(key) || earlier.has(key));
    const keys = [...fromTable, ...its.keys()];
    return keys.every((key) => key === "v" || own.get(key) === its.get(key));
  }

  #show() {
    const keys = new URLSearchParams(this.#link);
    const isHouse = this.#isHouse;
    const table = playedTable(this.#game);
    const offer = table && !this.#goesBy(table) ? table : null;
    if (!offer) noteTableFollowed(this.#game);
    /** @type {Record<string, () => void>} */
    const buttons = {};
    const name = keys.get("house.name") || "House rules";
    const isOutdated = isHouse && offer?.name === name;
    if (offer && !isOutdated) buttons[`Use ${offer.name}`] = () => this.#goBy(offer.link);
    if (isHouse) buttons["By the book"] = () => this.#goBy("");
    if (offer && isOutdated) buttons.Update = () => this.#goBy(offer.link);
    const link = offer || !table ? this.#bar.table?.link : undefined;
    this.#bar.show(isHouse ? name : offer ? "By the book" : "", buttons, link);
    if (isOutdated) this.#bar.explain("The table has changed since this link.");
  }
}
