// The table that this device plays each game by. The table itself is a saved item; this is what
// Python worked out from it, so that a page can show it without Python.

/**
 * @typedef {object} Change
 * @property {string} name
 * @property {string} label
 * @property {string} ours
 * @property {string} book Empty for something new.
 * @property {string} detail
 * @property {string} source
 * @property {string[]} rules Its own rule, and those that read it.
 * @property {string[]} [numbers] The quoted numbers that show it.
 * @property {string} [sets] For something new, the part of a link that switches it on.
 * @property {string[]} [mentions] For what is switched off, its names in lower case.
 *
 * @typedef {object} Table
 * @property {string} name
 * @property {string} link
 * @property {Record<string, string>} words By `data-number`.
 * @property {Record<string, string>} rulings
 * @property {Change[]} changes
 * @property {Record<string, [string, string]>} [chances] The quick check's first answer, by task.
 *
 * @typedef {Table & {isOn: boolean, rules: string}} KeptTable
 */

const VERSION = 1;
const PREFIX = "stealthbook.table.";
const FOLLOWED_PREFIX = "stealthbook.followed.";
const SWITCHED_PREFIX = "stealthbook.switched.";
const CHANGED = "tablechange";

/** What found no room in storage lasts as long as the page. @type {Map<string, string | null>} */
const unstored = new Map();

/** Names the game's rules as this build has them. @param {string} game */
export const rulesVersion = (game) => BUILD.parts[`rules-${game}`]?.path.split(".")[1] ?? "";

/**
 * @param {string} game
 * @returns {KeptTable | null} Whether or not it is on.
 */
export function keptTable(game) {
  try {
    const text = unstored.has(game) ? unstored.get(game) : localStorage.getItem(PREFIX + game);
    const kept = JSON.parse(text ?? "null");
    return kept?.version === VERSION ? kept : null;
  } catch {
    return null;
  }
}

/** Whether other pages will know of the game's table. @param {string} game */
export const isStored = (game) => !unstored.has(game);

/**
 * @param {string} game
 * @returns {KeptTable | null} Null while the device goes by the book.
 */
export function playedTable(game) {
  const table = keptTable(game);
  return table?.isOn && table.changes.length ? table : null;
}

/**
 * @param {string} game
 * @param {Table | null} table Just worked out by Python. Null forgets the game's.
 * @param {boolean} isOn
 */
export function keepTable(game, table, isOn) {
  store(game, table && { ...table, isOn, rules: rulesVersion(game) });
}

/**
 * @param {string} game
 * @param {boolean} isOn
 */
export function switchTable(game, isOn) {
  const table = keptTable(game);
  store(game, table && { ...table, isOn });
}

/**
 * The link of the table as it was when a scene of this game last went by it, or turned it down.
 * @param {string} game
 */
export function followedLink(game) {
  try {
    return localStorage.getItem(FOLLOWED_PREFIX + game) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} game */
export function noteTableFollowed(game) {
  const table = playedTable(game);
  try {
    if (table) localStorage.setItem(FOLLOWED_PREFIX + game, table.link);
  } catch {
    // The next scene that is resumed goes by the table, and says so.
  }
}

/**
 * Whether the device has switched between its table and the book since this was last asked.
 * @param {string} game
 */
export function takeSwitch(game) {
  try {
    const hasSwitched = localStorage.getItem(SWITCHED_PREFIX + game) !== null;
    localStorage.removeItem(SWITCHED_PREFIX + game);
    return hasSwitched;
  } catch {
    return false;
  }
}

/**
 * Calls `listener` when a table may have changed: here, in another tab, or before Back.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onTableChange(listener, signal) {
  addEventListener(CHANGED, listener, { signal });
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

/**
 * @param {string} game
 * @param {KeptTable | null} table
 */
function store(game, table) {
  const text = table && JSON.stringify({ ...table, version: VERSION });
  const before = keptTable(game);
  if (text === (before && JSON.stringify(before))) return;
  try {
    // First, so that a page shows the book and not an earlier table if there is no room.
    localStorage.removeItem(PREFIX + game);
    if (text) localStorage.setItem(PREFIX + game, text);
    if (table && before && table.isOn !== before.isOn) localStorage.setItem(SWITCHED_PREFIX + game, "");
    unstored.delete(game);
  } catch {
    unstored.set(game, text);
  }
  dispatchEvent(new Event(CHANGED));
}
