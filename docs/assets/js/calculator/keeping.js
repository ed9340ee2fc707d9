// Saved work on its way to and from the device: stored, exported, imported, and warned about.

import { elements } from "../common/dom.js";
import { loadModule } from "../runtime/parts.js";

/** @import { Calculator } from "./calculator.js" */

/** How long the reminder to export lies over the controls. */
const REMINDER_MS = 20_000;

/** Well past what Python accepts, and small enough to send it without freezing the page. */
const MOST_IMPORT_CHARACTERS = 10_000_000;
/** With the pictures of its boards. */
const MOST_IMPORT_BYTES = 200_000_000;

/** @returns {Promise<typeof import("../lazy/board.js")>} */
const boardModule = () => loadModule("board");

/**
 * @param {Calculator} calculator
 * @param {string} document
 * @param {boolean} replacesDamaged
 * @param {boolean} [mayRemind] Whether the reminder to export may be shown now.
 */
export async function keep(calculator, document, replacesDamaged, mayRemind = true) {
  const { memory, display, root } = calculator;
  if (replacesDamaged) {
    memory.setAsideSaved();
    root.toggleAttribute("data-damaged", true);
    offer(root, "damaged");
  }
  if (!(await memory.save(document))) {
    display.dismiss();
    offer(root, "unstored");
  } else if (mayRemind && !replacesDamaged && !memory.hasWarned && !(await isStorageLasting())) {
    memory.hasWarned = true;
    offer(root, location.protocol === "file:" ? "on-disk" : "at-risk");
    setTimeout(() => {
      for (const toast of elements(root, "[data-offer=on-disk], [data-offer=at-risk]")) toast.hidden = true;
    }, REMINDER_MS);
  }
}

/** A copy on a disk may have storage of its own, which a moved or newer copy does not see. */
async function isStorageLasting() {
  return location.protocol !== "file:" && navigator.storage?.persist?.().catch(() => false);
}

/**
 * @param {HTMLElement} root
 * @param {"damaged" | "unstored" | "on-disk" | "at-risk" | "long" | "picture" | ""} reason With none, the offer goes.
 */
export function offer(root, reason) {
  for (const toast of elements(root, "[data-offer]")) toast.hidden = toast.dataset.offer !== reason;
}

/** @param {Calculator} calculator */
export async function exportSaved({ memory, root }) {
  if (!memory.saved) throw new Error("Nothing is saved yet.");
  download("stealthbook.json", await withAnyPictures(memory.saved));
  offer(root, "");
}

/**
 * The scene on the screen as an export of its own, for when a link will not do.
 * @param {Calculator} calculator
 */
export async function exportScene({ conversation, reply, game, root, display }) {
  const name = reply?.name || "Scene";
  const items = [{ kind: "scene", ruleset: game, name, link: conversation.link }];
  download(`${name}.json`, await withAnyPictures(JSON.stringify({ format: "stealthbook-saved", version: 1, items })));
  offer(root, "");
  display.say("On the other device, choose Import under Saved.");
}

/** @param {string} saved */
async function withAnyPictures(saved) {
  return saved.includes("board.picture=") ? (await boardModule()).withPictures(saved) : saved;
}

/** @param {Calculator} calculator */
export function exportDamaged({ memory, root }) {
  download("stealthbook-damaged.txt", memory.damaged ?? "");
  memory.releaseDamaged();
  offer(root, "");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {Calculator} calculator
 * @param {File} file
 */
export async function importSaved(calculator, file) {
  const refusal = `Nothing was imported from ${file.name}`;
  if (file.size > MOST_IMPORT_BYTES) throw new Error(`${refusal}: it is over ${MOST_IMPORT_BYTES / 1e6} MB.`);
  const bytes = await file.arrayBuffer();
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    const advice = "Use the export as it was made, or save it again as UTF-8.";
    throw new Error(`${refusal}: it is not UTF-8 text. ${advice}`, { cause });
  }
  const hasPictures = /"pictures"\s*:/.test(text);
  const { saved, lost } = hasPictures ? await (await boardModule()).takePictures(text) : { saved: text, lost: 0 };
  calculator.edit(["import", file.name, saved.slice(0, MOST_IMPORT_CHARACTERS)]);
  if (lost) throw new Error(`${lost} of the pictures in ${file.name} could not be kept on this device.`);
}
