// Puts a table's numbers and rulings into rules that were built by the book, and takes them out
// again. Python has worded everything; `stealthbook/pages/house_marks.py` marked the places.

import { elements } from "../common/dom.js";
import { overrules } from "./overruling.js";

/** @import { Change, Table } from "./device.js" */

/** Results that the build worked out, and that no table can change without Python. */
const BOOKS_FIGURES = ":is(.sb-ready-route, .sb-examples a) > small, .sb-map > span, .sb-change figcaption";
/** The one-line passages of a front page. */
const LINES = ".sb-minute li, #what_differs + ul > li, .sb-switches tr:not([data-added])";
const OFF = "off";
const STARS = "A * marks a link to a rule that our table changes.";

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings stay text.
 */
function made(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** @param {HTMLElement} node Goes again when the page returns to the book. */
function added(node) {
  node.dataset.ofTable = "";
  return node;
}

/** @param {Element} link */
const ruleOf = (link) => link.getAttribute("href")?.split("#")[1] ?? "";

/**
 * @param {HTMLElement} root A page, or a preview.
 * @param {Table | null} table
 * @param {string} [previewed] The rule that a preview shows.
 */
export function showTable(root, table, previewed) {
  showBook(root);
  if (!table) return;
  for (const number of elements(root, "[data-number]")) showNumber(number, table);
  const changed = new Set(table.changes.map(({ rules }) => rules[0]));
  for (const term of elements(root, "a.sb-term:not(:has([data-number]))")) {
    term.classList.toggle("sb-house-term", changed.has(ruleOf(term)));
  }
  for (const words of elements(root, "[data-overruled-by]")) {
    if (!table.changes.some((change) => overrules(change, causeOf(words), table))) continue;
    words.replaceChildren(made("s", "sb-house-struck", ...words.childNodes));
  }
  for (const text of elements(root, ".sb-text")) {
    showInRule(text, previewed ?? text.parentElement?.querySelector("[id]")?.id ?? "", table);
  }
  for (const figure of elements(root, BOOKS_FIGURES)) figure.append(added(made("span", "", " (By the book.)")));
  for (const card of elements(root, "[data-ruling]")) {
    const reading = table.rulings[card.dataset.ruling ?? ""];
    const chosen = elements(card, "[data-reading]").find((item) => item.dataset.reading === reading);
    chosen?.append(added(made("span", "sb-mark sb-mark-house", table.name)));
  }
  for (const line of elements(root, LINES)) showInLine(line, table);
  for (const question of elements(root, "[data-question]")) showInQuestion(question, table);
  if (root.querySelector(".sb-front, .sb-all")) showSummary(root, table);
  else if (root.querySelector(".sb-text .sb-house-term")) explainStars(root);
}

/**
 * What `previews.js` shows for a new modifier. `showTable` then says what it is worth.
 * @param {Change} change
 */
export function previewOfAddition({ name, label }) {
  const button = Object.assign(made("button", "", "Change"), { type: "button" });
  button.dataset.changeRule = name;
  const marks = made("p", "sb-marks", made("span", "sb-mark sb-mark-house", "Not in the book"), button);
  const template = document.createElement("template");
  template.dataset.previewOf = name;
  template.content.append(made("h3", "", label), marks, made("div", "sb-text"));
  return template;
}

/** @param {Table} table */
export function changedMark({ name }) {
  const mark = made("span", "sb-mark sb-mark-house", "Changed");
  return added(Object.assign(mark, { title: `${name} changes this rule.` }));
}

/** @param {HTMLElement} root */
function showBook(root) {
  for (const node of elements(root, "[data-of-table]")) node.remove();
  for (const book of elements(root, ".sb-house-book, .sb-house-struck")) book.replaceWith(...book.childNodes);
  for (const term of elements(root, ".sb-house-term")) term.classList.remove("sb-house-term");
}

/**
 * @param {HTMLElement} number One that stands for several, as a row for two rolls does, gets each.
 * @param {Table} table
 */
function showNumber(number, { name, words }) {
  const ours = (number.dataset.number ?? "").split(" ").map((mark) => words[mark]);
  if (ours.every((text) => text === undefined) || number.closest(".sb-house-book")) return;
  // “Takes off” would be another sentence, so only a table's cell has that word for its number.
  if (ours.every((text) => text === OFF) && !number.closest("td")) {
    number.append(added(made("span", "", " ", made("b", "sb-house-ours", "(switched off)"))));
    return;
  }
  const { unit = "" } = number.dataset;
  const texts = new Set(ours.map((text) => (text === undefined ? number.textContent : text + unit)));
  const value = added(made("b", "sb-house-ours", [...texts].join(" / ")));
  // Not struck out, which would hide a minus sign.
  const [space, opening, closing] = [" ", "(book:\u00a0", ")"].map((text) => added(made("span", "", text)));
  value.title = name;
  const book = made("span", "sb-house-book", opening, ...number.childNodes, closing);
  // The other reading of a tie is not the book's, and its ruling is a tap away.
  book.hidden = number.matches('[data-number^="ties:"]');
  number.append(value, book.hidden ? "" : space, book);
}

/** @param {Change} change */
const isRuling = ({ name }) => name.startsWith("ruling.");

/**
 * Whether a passage's own words show a changed number in its place. A row of a rule's table does
 * not count, since the words above it may say the same thing another way: “removes the penalty”.
 * @param {HTMLElement} passage
 * @param {Change} change
 */
function quotes(passage, { numbers }) {
  const quoted = elements(passage, "[data-number]:not(.sb-effects *)");
  return quoted.some(({ dataset }) => numbers?.includes(dataset.number?.replace(/\.abs$/, "") ?? ""));
}

/** @param {HTMLElement} words One of a guide's `overruled` phrases. */
const causeOf = (words) => words.dataset.overruledBy ?? "";

/**
 * Whether a change has struck out some of a passage's words.
 * @param {HTMLElement} passage
 * @param {Change} change
 * @param {Table} table
 */
function strikes(passage, change, table) {
  return elements(passage, "[data-overruled-by]").some((words) => overrules(change, causeOf(words), table));
}

/**
 * The changes that a line or an answer rests on, and does not show in their place.
 * @param {HTMLElement} passage
 * @param {Table} table
 */
function changesToState(passage, table) {
  const linked = elements(passage, "a.sb-term").map(ruleOf);
  const text = passage.textContent?.toLowerCase() ?? "";
  const rulings = passage.dataset.rulings?.split(" ").map((id) => `ruling.${id}`) ?? [];
  return table.changes.filter((change) => {
    if (rulings.includes(change.name)) return true;
    if (strikes(passage, change, table)) return !quotes(passage, change);
    if (isRuling(change) || quotes(passage, change)) return false;
    const isNamed = change.mentions?.some((words) => text.includes(words));
    return isNamed || change.rules.some((rule) => linked.includes(rule));
  });
}

/**
 * @param {HTMLElement} text
 * @param {string} rule
 * @param {Table} table
 */
function showInRule(text, rule, table) {
  const changes = table.changes.filter((change) => change.rules.includes(rule) || strikes(text, change, table));
  if (changes.some(({ book }) => book)) {
    text.parentElement?.querySelector(".sb-marks")?.prepend(changedMark(table));
  }
  const unseen = changes.filter((change) => !quotes(text, change));
  if (unseen.length) text.prepend(note(table, unseen, remarkOn(text, unseen, table)));
}

/**
 * @param {HTMLElement} line
 * @param {Table} table
 */
function showInLine(line, table) {
  // In one line, “off” at the number says it all.
  const numbers = elements(line, "[data-number]").map(({ dataset }) => dataset.number?.split(".")[0]);
  const unrelated = line.dataset.unrelated?.split(" ") ?? [];
  const changes = changesToState(line, table).filter(
    ({ name }) => !numbers.includes(name) && !unrelated.includes(name) && !unrelated.includes(name.split(".")[0]),
  );
  if (!changes.length) return;
  (line.querySelector("th") ?? line).append(added(made("small", "sb-house-aside", ...changes.map(stated))));
}

/**
 * @param {HTMLElement} question
 * @param {Table} table
 */
function showInQuestion(question, table) {
  const [changes, summary] = [changesToState(question, table), question.querySelector("summary")];
  if (changes.length || question.querySelector(".sb-house-ours")) summary?.append(changedMark(table));
  if (changes.length) summary?.after(note(table, changes, remarkOn(question, changes, table)));
}

/**
 * A warning, where the book's words stand untouched beneath a change.
 * @param {HTMLElement} passage
 * @param {Change[]} changes
 * @param {Table} table
 */
function remarkOn(passage, changes, table) {
  const isUntouched = changes.some((change) => change.book && !strikes(passage, change, table));
  return isUntouched ? "This outranks the words below." : "";
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
function showSummary(root, table) {
  const summary = note(table, table.changes, STARS);
  (root.querySelector(".sb-quick") ?? root.querySelector(".sb-minute, h1"))?.after(summary);
}

/** @param {HTMLElement} root A topic's page, or a preview. */
function explainStars(root) {
  const legend = added(made("p", "sb-aside", STARS));
  const title = root.querySelector("h1");
  if (title) title.after(legend);
  else root.querySelector(".sb-text")?.append(legend);
}

/**
 * @param {Table} table
 * @param {Change[]} changes
 * @param {string} remark
 */
function note({ name }, changes, remark) {
  const parts = [made("b", "", name), ...changes.map(stated), made("small", "", remark)];
  return added(made("div", "sb-house-note", ...parts));
}

/** @param {Change} change */
function stated({ label, ours, book, detail, source }) {
  const aside = book ? ` (${source}: ${book})` : detail && `. ${detail}`;
  return made("span", "", label.endsWith("?") ? `${label} ` : `${label}: `, made("b", "", ours), aside);
}
