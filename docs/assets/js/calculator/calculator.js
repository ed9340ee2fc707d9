// Joins the address bar, the storage, the screen and Python into one calculator.

import { loadTextPart } from "../runtime/parts.js";
import { causeOf, element, elements } from "../common/dom.js";
import { SceneTable } from "../house/scene.js";
import { isPlayersLink, rememberCharacter, rememberedCharacter } from "../common/player.js";
import { Address, sceneUrl } from "./address.js";
import { Conversation } from "./conversation.js";
import { Display } from "./display.js";
import { keep } from "./keeping.js";
import { Memory } from "./memory.js";
import { Place } from "./place.js";
import { Steps } from "./steps.js";
import { TypingRuns } from "./typing.js";

/** @import { Edit, Regions, Reply } from "./conversation.js" */
/** @import { Answer } from "./memory.js" */

export class Calculator {
  /** Its folder, under the game's. */
  page = "calculator";
  /** The games of this copy. */
  games = Object.keys(BUILD.parts).flatMap((name) => name.match(/^rules-(.*)/)?.[1] ?? []);
  /** @type {SceneTable | undefined} */
  #table;
  /** The last reply that was current when it came. @type {Reply | undefined} */
  reply;
  /** @type {Answer | undefined} */
  #answer;
  /** The link as it was opened, until it is edited. @type {string | null} */
  #opened = null;
  /** @type {Promise<void> | undefined} */
  #creatures;
  /** The run of typing that the last edit belongs to. @type {number | null} */
  #run = null;
  /** What the request that is out is about. A mere refresh does not move the reader's place. */
  #asked = { run: this.#run, movesPlace: false };
  #isOpening = false;
  /** How many links have been opened, as against edited. */
  linksOpened = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.calculator ?? "";
    this.display = new Display(root);
    this.address = new Address(root.dataset.linkPrefix ?? "");
    const warning = element(root, "[data-no-storage]");
    this.memory = new Memory(this.game, (isStored) => (warning.hidden = isStored));
    this.steps = new Steps(this.game);
    this.place = new Place(this.memory);
    this.typingRuns = new TypingRuns(root);
    this.conversation = new Conversation(this.game, {
      onAsk: (edits) => this.#noteAsking(edits),
      context: (edits) => this.#context(edits),
      documents: () => ({ saved: this.memory.saved, deleted: this.memory.deleted }),
      stepBack: () => this.steps.back(),
      onProgress: (share) => (this.display.progress = share),
      onHeadline: (html) => this.display.paintHeadline(html),
      onReply: (reply, isCurrent) => {
        this.#show(reply, isCurrent);
        // Last, so that Back finds this calculator ready.
        if (reply.elsewhere) location.assign(sceneUrl(...reply.elsewhere));
      },
      onAdvice: (regions, isLast) => this.#showAdvice(regions, isLast),
      onFailure: (cause) => {
        this.display.withholdAnswer();
        this.display.fail(cause);
      },
    });
  }

  start() {
    this.display.state = "loading";
    this.display.progress = 0;
    this.conversation.start();
  }

  stop() {
    this.keepPartingAnswer();
    this.conversation.stop();
    this.#table?.stop();
    this.address.close();
  }

  /** @param {string | null} scene With none, the reader's last place in this game. */
  open(scene) {
    this.steps.dropExample();
    const place = this.steps.present ?? this.memory.place;
    this.#table ??= new SceneTable(this.game, (edit) => this.edit(edit));
    const link = scene ?? (place.link || this.#table.startingLink);
    this.#table.open(link);
    if (place.link) this.steps.record({ link: place.link, log: place.log });
    // Another scene's sheets may be older than those that the tab saw in this one.
    if (link !== place.link) this.memory.seen = {};
    this.place.open(link);
    this.#isOpening = true;
    this.#opened = link;
    this.linksOpened++;
    this.display.typing = null;
    const known = this.memory.answerTo(link);
    if (known) {
      this.display.paint(known.regions);
    } else if (link) {
      this.display.withholdAnswer();
      this.display.fill(link);
    }
    this.display.title = known?.name ?? new URLSearchParams(link).get("name") ?? "";
    this.address.write(link);
    this.#awaitAnswer();
    this.conversation.open(link, link === place.link ? place.log : this.address.takeLog());
    this.#table.endErrand();
    if (scene === null) this.#table.resume();
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#opened = null;
    this.#run = this.display.typing ? this.typingRuns.current : null;
    if (!this.reply) this.display.withholdAnswer();
    this.#awaitAnswer();
    this.conversation.edit(edit);
  }

  undo() {
    this.#opened = this.#run = null;
    this.#awaitAnswer();
    this.conversation.undo();
  }

  /** Asks again about the same scene, for a fold just opened or a search. */
  refresh() {
    const stranded = this.memory.takeStranded();
    if (stranded) this.conversation.edit(["import", "this tab", stranded]);
    this.#awaitAnswer();
    this.conversation.refresh();
  }

  async loadCreatures() {
    this.#creatures ??= loadTextPart(`creatures-${this.game}`).then(
      (creatures) => this.conversation.learn(creatures),
      (error) => {
        this.#creatures = undefined;
        this.display.say(`The creature list did not load: ${causeOf(error)}.`, true);
      },
    );
    await this.#creatures;
  }

  keepPartingAnswer() {
    if (this.#answer) this.memory.keepAnswer(this.#answer, true);
  }

  #awaitAnswer() {
    if (this.root.dataset.state !== "error") this.display.state = "loading";
    this.display.outdateAdvice();
  }

  /** @param {Edit[]} edits */
  #noteAsking(edits) {
    for (const edit of edits) this.place.notice(edit);
    this.#asked = { run: this.#run, movesPlace: this.#movesPlace(edits) };
  }

  /** @param {Edit[]} edits */
  #movesPlace(edits) {
    const isArriving = this.#isOpening && this.#opened !== "" && !this.place.isExample;
    return isArriving || edits.length > 0;
  }

  /** @param {Edit[]} edits */
  #context(edits) {
    const searches = /** @type {HTMLInputElement[]} */ (elements(this.root, "[data-search]"));
    return {
      open: elements(this.root, "[data-fold][open]").map((fold) => fold.dataset.fold),
      searches: Object.fromEntries(searches.map((field) => [field.dataset.search, field.value])),
      seen: this.memory.seen,
      leaving: this.#movesPlace(edits) ? this.place.displaced : null,
      games: this.games,
      table: this.#table?.context,
    };
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isCurrent False if newer input is waiting, which its form would overwrite.
   */
  #show(reply, isCurrent) {
    const { link, name } = reply;
    const { notice, ...regions } = reply.regions;
    if (notice.trim() || link !== this.reply?.link) this.display.paint({ notice });
    this.#remember(reply);
    if (!isCurrent) return;
    this.display.paint(regions);
    this.#table?.follow(reply);
    this.display.title = name;
    this.display.state = "ready";
    // The first answer is read where it stands, not called out.
    if (this.#opened === null || this.reply) this.display.announce(reply.spoken);
    if (link !== this.reply?.link) element(this.root, "[data-shared]").replaceChildren();
    this.reply = reply;
    this.#answer = link === null ? undefined : { game: this.game, link, name, regions };
    if (link !== null && this.#opened !== "" && !this.place.isExample) this.address.write(link);
  }

  /**
   * Stores what a reply has changed: the saved items, the steps for Undo and the reader's place.
   * @param {Reply} reply
   */
  #remember({ link, playerLink, log, saved, deleted, wasDamaged, seen, undo }) {
    if (saved !== null) void keep(this, saved, wasDamaged);
    if (deleted !== null) this.memory.saveDeleted(deleted);
    this.memory.seen = seen;
    this.#isOpening = false;
    if (link === null) return;
    this.place.follow(link);
    const { isExample } = this.place;
    this.steps.record({ link, log, undo, isExample }, this.#asked.run);
    this.display.canUndo = this.steps.canUndo;
    if (!this.#asked.movesPlace || isExample) return;
    this.place.store(link, log);
    // A player's link that is only opened may be someone else's.
    const isHers = this.#opened === null || !rememberedCharacter(this.game);
    if (isPlayersLink(link) && isHers) rememberCharacter(this.game, playerLink);
  }

  /**
   * @param {Regions} regions
   * @param {boolean} isLast
   */
  #showAdvice({ spoken, ...regions }, isLast) {
    this.display.paint(regions);
    if (spoken) this.display.announce(spoken);
    if (!this.#answer) return;
    Object.assign(this.#answer.regions, regions);
    if (!isLast) return;
    if (this.#opened) this.memory.keepAnswer({ ...this.#answer, link: this.#opened }, false);
    this.#opened &&= null;
  }
}
