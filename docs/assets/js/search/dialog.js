// The search dialog. It is on every page, since a phone shows its keyboard only for a field focused
// during the tap. The finder and its entries load when it first opens.

import { unfold } from "../reading/anchors.js";
import { loadModule, loadTextPart } from "../runtime/parts.js";
import { onTableChange, playedTable } from "../house/device.js";
import { causeOf, element, elements } from "../common/dom.js";
import { dropQuery, keepQuery, keptQuery, takeLinkedQuery, watchHistory } from "./history.js";

/**
 * @typedef {object} Copy What differs between the site and the single file.
 * @property {() => string} folder That of the page being read, from the root: `pathfinder-1e/all`.
 * @property {(address: string) => string} hrefOf
 */

const dialog = Object.assign(document.createElement("dialog"), { className: "sb-search" });
dialog.setAttribute("aria-label", "Search");
dialog.innerHTML = `<form role="search">
  <input type="search" aria-label="Search" placeholder="A rule, a question or a game" maxlength="200"
    enterkeyhint="go" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false">
  <button type="button">Close</button>
</form><p role="status"></p><ul aria-label="Results"></ul>`;
const field = /** @type {HTMLInputElement} */ (element(dialog, "input"));
const status = element(dialog, "[role=status]");
const list = element(dialog, "ul");
const links = () => elements(list, "a");

/** @type {Copy} */
let copy;
/** @type {Promise<import("./finder.js").Finder> | undefined} */
let loading;

/** @param {Copy} thisCopy */
export function mountSearch(thisCopy) {
  copy = thisCopy;
  document.body.append(dialog);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-open-search]")) open(field.value);
  });
  addEventListener("keydown", onShortcut, true);
  addEventListener("pageshow", followHistory);
  onTableChange(() => (loading = undefined));
  watchHistory(() => dialog.open, followHistory);
  const linked = takeLinkedQuery();
  if (linked === undefined) followHistory();
  else open(linked);
}

/** @param {string} query */
function open(query) {
  keepQuery(query);
  followHistory();
}

function followHistory() {
  const query = keptQuery();
  if (query === undefined) return dialog.close();
  if (dialog.open) return;
  field.value = query;
  dialog.showModal();
  field.select();
  showResults();
}

function leave() {
  if (keptQuery() !== undefined) history.back();
}

async function loadFinder() {
  const [{ Finder }, entries] = await Promise.all([loadModule("finder"), loadTextPart("search")]);
  return new Finder(JSON.parse(entries), playedTable);
}

async function showResults() {
  if (!loading) say("Loading…");
  try {
    const finder = await (loading ??= loadFinder());
    const query = field.value.trim();
    const { results, lacking } = finder.find(query, copy.folder().split("/")[0]);
    list.replaceChildren(...results.map(itemOf));
    list.scrollTop = 0;
    status.classList.toggle("sb-search-lacking", Boolean(lacking));
    if (!results.length) say(query && `Nothing for “${query}”.`);
    else if (lacking) say(`Nothing in ${lacking} for “${query}”. Other games have:`);
    else say(`${results.length} result${results.length > 1 ? "s" : ""}`);
  } catch (error) {
    loading = undefined;
    say(`Search did not load: ${causeOf(error)}. Type to try again.`);
  }
}

/** @param {string} words */
function say(words) {
  status.textContent = words;
}

/** @param {import("./finder.js").Result} result */
function itemOf({ title, label, excerpt, address, changedBy }) {
  const link = Object.assign(document.createElement("a"), { href: copy.hrefOf(address) });
  link.dataset.result = address;
  for (const [tag, textContent] of Object.entries({ b: title, small: label, span: excerpt })) {
    if (textContent) link.append(Object.assign(document.createElement(tag), { textContent }), " ");
  }
  if (changedBy) {
    const mark = Object.assign(document.createElement("mark"), { className: "sb-house-ours" });
    mark.textContent = `Changed by ${changedBy}`;
    element(link, "span").prepend(mark, " ");
  }
  const item = document.createElement("li");
  item.append(link);
  return item;
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping || dialog.open) return;
  event.preventDefault();
  open(field.value);
}

field.addEventListener("input", showResults);
element(dialog, "button").addEventListener("click", leave);

element(dialog, "form").addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  if (dialog.open) links()[0]?.click();
});

// Escape, or Android's Back. A browser may close the dialog whatever this says.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  leave();
});

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) return leave();
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [page, anchor] = (link.dataset.result ?? "").split("#");
  const isHere = page === `${copy.folder()}/index.html`;
  if (isHere && !anchor) {
    // Following the link would reload the page, and empty a calculator.
    event.preventDefault();
    return leave();
  }
  // A link to the present address makes no new entry.
  if (link.href === location.href) dropQuery();
  else keepQuery(field.value);
  // First, since the page behind an open dialog cannot take the focus.
  dialog.close();
  if (isHere) unfold(anchor);
});

dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    const stops = [field, ...links()];
    const place = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    stops.at((place + step) % stops.length)?.focus();
  } else if (event.key === "Escape") {
    event.preventDefault(); // The field would only empty itself.
    if (!event.repeat) leave();
  } else if (/^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) field.focus();
});

// Puts a phone's keyboard away, which hides the end of the list.
list.addEventListener("touchmove", () => field.blur(), { passive: true });
