// Boards' pictures on this device, in IndexedDB, as `data:` addresses by their ids.

import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";

const NAMED = /board\.picture=([0-9a-z-]+)/g;
/** Starts the key under which the time of a picture's last use is kept. */
const USED = "used:";
const DAY_MS = 86_400_000;

/** Those that could not be stored last for as long as the page. @type {Map<string, string>} */
const unstored = new Map();

/** Has a `stored` event for each picture that arrives. */
export const arrivals = new EventTarget();

/** @type {import("idb-keyval").UseStore | undefined} */
let store;
const pictures = () => (store ??= createStore("stealthbook-pictures", "pictures"));

/**
 * @param {string} text Links, or anything that holds them.
 * @returns {Set<string>} The ids of their boards' pictures.
 */
export function idsIn(text) {
  return new Set([...text.matchAll(NAMED)].map(([, id]) => id));
}

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export async function readPicture(id) {
  try {
    return unstored.get(id) ?? (await get(id, pictures()));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {string} source
 * @returns {Promise<"" | "full" | "blocked">} Why it will not outlast the page, if it will not.
 */
export async function storePicture(id, source) {
  try {
    await setMany([[id, source], [USED + id, Date.now()]], pictures());
    unstored.delete(id);
    return "";
  } catch (error) {
    unstored.set(id, source);
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  } finally {
    arrivals.dispatchEvent(new Event("stored"));
  }
}

/**
 * A bookmark or another tab cannot be asked what it needs, so time stands in for both.
 * @param {number} days
 * @param {string} shown The id of the picture on the board, which counts as used now.
 * @returns {Promise<string[]>} The ids of those that nothing has shown or named for so long.
 */
export async function unusedPictures(days, shown) {
  try {
    // Saved and deleted items, each game's last scene, and this tab's steps for Undo.
    const named = idsIn([localStorage, sessionStorage].flatMap(Object.values).join(" ")).add(shown);
    const ids = (await keys(pictures())).map(String).filter((key) => !key.startsWith(USED));
    const times = await getMany(ids.map((id) => USED + id), pictures());
    const unused = [];
    for (const [place, id] of ids.entries()) {
      // A full store may refuse even this.
      if (named.has(id) || !times[place]) await set(USED + id, Date.now(), pictures()).catch(() => {});
      else if (Date.now() - times[place] > days * DAY_MS) unused.push(id);
    }
    return unused;
  } catch {
    // Where storage cannot be read, nothing is known to be unused.
    return [];
  }
}

/** @param {string[]} ids */
export async function deletePictures(ids) {
  if (ids.length) await delMany(ids.flatMap((id) => [id, USED + id]), pictures()).catch(() => {});
}
