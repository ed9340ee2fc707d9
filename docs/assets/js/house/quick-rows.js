// The rows that a table's own feats, items and circumstances add to the quick check.

import { elements } from "../common/dom.js";

/** @import { Change, Table } from "./device.js" */

/**
 * Rows that were ticked stay ticked.
 * @param {HTMLElement} root The quick check.
 * @param {Table | null} table
 */
export function showAddedRows(root, table) {
  const ticked = elements(root, "[data-added] :checked").map((box) => box.dataset.sets);
  for (const row of elements(root, "[data-added]")) row.remove();
  const additions = table?.changes.filter(({ sets }) => sets) ?? [];
  const rows = additions.map((change) => rowOf(change, ticked.includes(change.sets)));
  root.querySelector(".sb-switches tbody")?.prepend(...rows);
}

/**
 * @param {Change} change
 * @param {boolean} checked
 */
function rowOf({ label, ours, detail, sets = "" }, checked) {
  const made = (/** @type {string} */ tag, /** @type {(Node | string)[]} */ ...children) => {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  };
  const [name, value] = sets.split("=");
  const box = Object.assign(made("input"), { type: "checkbox", name, value, checked });
  box.dataset.sets = sets;
  const words = made("span", label, made("small", detail));
  const heading = Object.assign(made("th", made("label", box, words)), { scope: "row" });
  const row = made("tr", heading, made("td", Object.assign(made("b", ours), { className: "sb-house-ours" })));
  row.dataset.added = "";
  return row;
}
