// The buttons that need the browser and not Python, by their `data-command`.

import { rememberedCharacter } from "../common/player.js";
import { exportDamaged, exportSaved, exportScene, offer } from "./keeping.js";
import { openPaste, readPaste } from "./pasting.js";
import { closeQrCode, copy, copyLink, share, showQrCode } from "./sharing.js";

/** @import { Calculator } from "./calculator.js" */

/** @type {Record<string, (calculator: Calculator, button: HTMLButtonElement) => void | Promise<void>>} */
export const COMMANDS = {
  retry: (calculator) => calculator.start(),
  dismiss: ({ display }) => display.dismiss(),
  close: (calculator) => calculator.edit(["peek", "", ""]),
  "as-player": asPlayer,
  "as-gm": asGm,
  paste: openPaste,
  read: readPaste,
  print: printWhenCurrent,
  "copy-link": copyLink,
  "copy-result": (calculator, button) => copy(calculator, button.value, "Result copied."),
  share,
  qr: showQrCode,
  "close-qr": closeQrCode,
  export: exportSaved,
  "export-scene": exportScene,
  "export-damaged": exportDamaged,
  decline: ({ root }) => offer(root, ""),
};

/**
 * The player's screen gets an entry of its own in the history, so that Back returns to the GM's.
 * @param {Calculator} calculator
 */
function asPlayer(calculator) {
  const { address, conversation, memory } = calculator;
  memory.gmScene = address.read() ?? "";
  if (conversation.link && calculator.root.dataset.state === "ready") {
    const state = history.state;
    history.replaceState({ ...state, log: conversation.log }, "", address.urlOf(conversation.link));
    history.pushState({ ...state, isOverGmScene: true }, "");
  }
  calculator.edit(["as-player", "", rememberedCharacter(calculator.game)]);
}

/** @param {Calculator} calculator */
function asGm(calculator) {
  if (history.state?.isOverGmScene) {
    calculator.display.state = "loading";
    history.back();
  } else {
    calculator.edit(["as-gm", "", calculator.memory.gmScene]);
  }
  calculator.memory.gmScene = "";
}

/**
 * The printed result follows the rest of an answer, and until then is the last scene's.
 * @param {Calculator} calculator
 */
async function printWhenCurrent({ root }) {
  // A table's page has no result to wait for.
  const result = root.querySelector("[data-region=result]");
  while (root.dataset.state === "loading" || (result?.ariaBusy && root.dataset.state === "ready")) {
    await new Promise(requestAnimationFrame);
  }
  print();
}
