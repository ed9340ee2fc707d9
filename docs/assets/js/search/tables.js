// What a table's house rules add to search, and which of the book's entries they change.

import { overrules } from "../house/overruling.js";

/** @import { Change, Table } from "../house/device.js" */
/** @import { Entry } from "./ranking.js" */

/**
 * The entries that lead to a table's page: its name, and each feat or item of its own.
 * @param {string} game
 * @param {Table} table
 * @returns {Entry[]}
 */
export function entriesOf(game, { name, changes }) {
  const page = { address: `${game}/our_table/index.html`, aka: [], everyday: [], games: [game], rests_on: [] };
  const additions = changes.filter(({ book }) => !book);
  return [
    { ...page, kind: "tool", title: name, text: "What differs from the book." },
    ...additions.map(({ label, ours, detail }) => {
      const text = [ours, detail].filter(Boolean).join(". ");
      return /** @type {Entry} */ ({ ...page, kind: "rule", title: label, text });
    }),
  ];
}

/**
 * The table's changes that an entry rests on, in words. Empty if there are none.
 * @param {Entry} entry
 * @param {Table} table
 */
export function changesTo(entry, table) {
  const changes = table.changes.filter((change) => touches(change, entry, table));
  return changes.map(({ label, ours }) => `${label}${label.endsWith("?") ? "" : ":"} ${ours}`).join(" · ");
}

/**
 * Whether the entry's own page marks it for this change, as `house/marks.js` decides that.
 * @param {Change} change
 * @param {Entry} entry
 * @param {Table} table
 */
function touches(change, { kind, text, rests_on }, table) {
  const isQuestion = kind === "question";
  if (isQuestion && change.mentions?.some((words) => text.toLowerCase().includes(words))) return true;
  return rests_on.some((ground) => {
    const [type, name] = ground.split(":");
    if (type === "overruled") return overrules(change, name, table);
    if (type === "number") return change.numbers?.includes(name) || name.split(".")[0] === change.name;
    return change.rules.includes(name) && !(isQuestion && change.name.startsWith("ruling."));
  });
}
