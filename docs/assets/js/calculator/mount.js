// Turns what the reader does into edits and commands.

import { causeOf, element, elements } from "../common/dom.js";
import { awaitBoard } from "./board-loader.js";
import { Calculator } from "./calculator.js";
import { COMMANDS } from "./commands.js";
import { importSaved } from "./keeping.js";
import { SAVED_KEY } from "./memory.js";
import { readFile, readPaste } from "./pasting.js";
import { doubleTapDetector } from "./taps.js";

/** @import { Edit } from "./conversation.js" */
/** @import { Field } from "./display.js" */

/**
 * Brings a built calculator to life.
 * @param {HTMLElement} root
 * @param {typeof Calculator} [Kind]
 */
export function mountCalculator(root, Kind = Calculator) {
  const calculator = new Kind(root);
  const mounted = new AbortController();
  /**
   * @param {EventTarget} source
   * @param {string} type
   * @param {(target: HTMLElement, event: Event) => unknown} handle Its errors are shown.
   */
  const on = (source, type, handle) =>
    source.addEventListener(
      type,
      async (event) => {
        try {
          await handle(/** @type {HTMLElement} */ (event.target), event);
        } catch (error) {
          calculator.display.say(causeOf(error), true);
        }
      },
      // These do not bubble.
      { signal: mounted.signal, capture: type === "toggle" || type === "cancel" },
    );

  const isSecondTap = doubleTapDetector();
  on(root, "click", (target, event) =>
    isSecondTap(/** @type {MouseEvent} */ (event))
      ? event.preventDefault()
      : onClick(calculator, target),
  );
  on(root, "pointerdown", (target) => {
    const edit = editByTapping(target);
    if (edit) calculator.conversation.expect(edit);
  });
  on(root, "cancel", (target) => target.matches(".sb-dialog") && calculator.edit(["peek", "", ""]));
  on(root, "input", (target) => onInput(calculator, /** @type {Field} */ (target)));
  // The text is in the box only once the event is over.
  on(root, "paste", (box) => box.matches("[data-stat-block]") && setTimeout(readPaste, 0, calculator));
  on(root, "change", (target) => onChange(calculator, /** @type {HTMLInputElement} */ (target)));
  on(root, "toggle", (fold) => fold.matches("[open][data-empty]") && calculator.refresh());
  on(root, "submit", (_, event) => event.preventDefault());
  on(root, "focusin", (target) => {
    if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
  });
  on(root, "focusin", async (target) => {
    if (!target.matches("[data-finds-creatures]")) return;
    await calculator.loadCreatures();
    calculator.refresh();
  });
  on(root, "keydown", (target, event) => {
    if (/** @type {KeyboardEvent} */ (event).key === "Enter") focusNextTotal(root, target);
  });
  on(window, "hashchange", () => {
    if (!location.hash.startsWith(`#${(root.dataset.linkPrefix ?? "").slice(0, -1)}`)) return;
    const scene = calculator.address.read();
    if (scene === null) calculator.address.write();
    else calculator.open(scene);
  });
  on(document, "visibilitychange", () => document.hidden && calculator.keepPartingAnswer());
  on(window, "storage", (_, event) => {
    if (/** @type {StorageEvent} */ (event).key === SAVED_KEY) calculator.refresh();
  });

  root.toggleAttribute("data-damaged", calculator.memory.damaged !== null);
  root.toggleAttribute("data-on-disk", location.protocol === "file:");
  element(root, "[data-site]").setAttribute("value", calculator.memory.site);
  element(root, "[data-command=share]").hidden = !navigator.share;
  awaitBoard(calculator, mounted.signal);
  calculator.start();
  calculator.open(calculator.address.read());
  return {
    unmount() {
      mounted.abort();
      calculator.stop();
    },
  };
}

/**
 * @param {Calculator} calculator
 * @param {HTMLElement} target
 */
function onClick(calculator, target) {
  const button = target.closest("button");
  calculator.display.touched = button ?? target;
  if (!target.closest("[data-fold=saved]") || button?.dataset.action?.startsWith("use")) {
    calculator.root.querySelector("[data-fold=saved]")?.removeAttribute("open");
  }
  if (target.matches(".sb-dialog")) return calculator.edit(["peek", "", ""]);
  if (!button || button.ariaDisabled) return;
  const { action, target: subject = "", command } = button.dataset;
  if (command) return COMMANDS[command](calculator, button);
  // A tap on iOS leaves the focus in the field, whose value the button may change.
  calculator.display.typing = null;
  calculator.display.negated = null;
  if (action === "undo") return calculator.undo();
  if (action === "negate" && awaitsDigits(calculator, button)) return;
  if (action) calculator.edit([action, subject, button.value]);
}

/**
 * @param {HTMLElement} target
 * @returns {Edit | null} What a tap on a button, a pill or a switch would do.
 */
function editByTapping(target) {
  if (target instanceof HTMLInputElement && target.name) {
    if (target.type === "checkbox") return ["set", target.name, target.checked ? "no" : target.value];
    return target.type === "radio" && !target.checked ? ["set", target.name, target.value] : null;
  }
  const button = target.closest("button");
  const { action, target: subject = "" } = button?.dataset ?? {};
  return button && action && action !== "undo" ? [action, subject, button.value] : null;
}

/**
 * A phone's number pad has no minus, so ± also signs the number that is typed next.
 * @param {Calculator} calculator
 * @param {HTMLElement} button
 * @returns {boolean} Whether there is no number to negate yet.
 */
function awaitsDigits({ display }, button) {
  const field = /** @type {HTMLInputElement} */ (element(button.parentElement ?? button, "input"));
  if (/^[-−]/.test(field.value)) return false;
  display.negated = field;
  if (/[1-9]/.test(field.value)) return false;
  display.typing = field;
  field.value = "-";
  field.focus();
  return true;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} field
 */
function focusNextTotal(root, field) {
  const totals = elements(root, "[enterkeyhint=next]");
  if (!totals.includes(field)) return;
  const next = totals[totals.indexOf(field) + 1];
  if (next) next.focus();
  else field.blur();
}

/**
 * @param {Calculator} calculator
 * @param {Field} field
 */
async function onInput(calculator, field) {
  const isText = field.type === "text" || field.type === "search";
  calculator.display.touched = field;
  calculator.display.typing = isText ? field : null;
  if (field === calculator.display.negated) field.value = field.value.replace(/^(?=\d)/, "-");
  calculator.display.negated = null;
  if (field.dataset.search) {
    if (field.closest("[data-needs-creatures]")) await calculator.loadCreatures();
    calculator.refresh();
  } else if (field.matches("[data-site]")) {
    calculator.memory.site = field.value;
  } else if (field.name && !isOnlyASign(field)) {
    const isOff = field.matches("[type=checkbox]:not(:checked)");
    calculator.edit(["set", field.name, isOff ? "no" : field.value]);
  }
}

/**
 * @param {Calculator} calculator
 * @param {HTMLInputElement} field
 */
async function onChange(calculator, field) {
  if (field.name && isOnlyASign(field)) {
    calculator.edit(["set", field.name, field.value]);
  } else if (field.matches("[data-player-link]")) {
    element(calculator.root, "[data-shared]").replaceChildren();
  } else if (field.matches("[data-paste]") && field.value.trim()) {
    calculator.edit(["open-link", "", field.value]);
    field.value = "";
    field.blur();
    calculator.display.touched = null;
    scrollTo(0, 0);
  } else if (field.matches("[data-creature-file]") && field.files?.length) {
    await readFile(calculator, field.files[0]);
    field.value = "";
  } else if (field.matches("[data-import]") && field.files?.length) {
    await importSaved(calculator, field.files[0]).finally(() => (field.value = ""));
  }
}

/**
 * The start of a number is no mistake while it is being typed.
 * @param {Field} field
 */
function isOnlyASign(field) {
  return field.inputMode === "numeric" && /^\s*[-+−]\s*$/.test(field.value);
}
