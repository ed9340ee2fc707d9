// A tap on a number in the rules offers to change it. Only a second tap, on the offer, leaves the
// page. Numbers are no tab stops, which would slow reading: each rule's Change button serves a keyboard.

const MARGIN = 8;
/** The margins of a contest that are named, and every other kind of number. */
const CHANGEABLE = /^(?!(from|below):[-\d]+$)/;

/** Ends the offer on screen. @type {AbortController | undefined} */
let offer;

export function withdrawOffer() {
  offer?.abort();
}

/**
 * @param {HTMLElement} target What was tapped. Anything but a number ends the offer.
 * @param {(number: string) => void} change Given the number's mark.
 */
export function offerChange(target, change) {
  const number = /** @type {HTMLElement?} */ (target.closest("[data-number]"));
  const wasOffered = number?.classList.contains("sb-offered");
  withdrawOffer();
  const [mark] = number?.dataset.number?.split(" ") ?? [];
  const isInControl = target.closest("a, label, summary");
  if (!number || wasOffered || isInControl || !CHANGEABLE.test(mark)) return;
  if (getSelection()?.isCollapsed === false) return;

  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sb-number-offer",
    textContent: "Change for our table",
    onclick: () => change(mark),
  });
  number.classList.add("sb-offered");
  number.after(button);
  place(button, number.getClientRects()[0]);
  button.focus({ preventScroll: true });

  offer = new AbortController();
  const { signal } = offer;
  signal.addEventListener("abort", () => {
    button.remove();
    number.classList.remove("sb-offered");
  });
  for (const type of ["scroll", "resize", "pagehide"]) {
    addEventListener(type, withdrawOffer, { signal, capture: true });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && withdrawOffer(), { signal });
}

/**
 * Above the number, clear of the finger that tapped it, or below it near the top of the screen.
 * @param {HTMLElement} button
 * @param {DOMRect} number
 */
function place(button, number) {
  // Its corner is not the screen's if a sheet around it is transformed.
  const { left, top, width, height } = button.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - width - MARGIN;
  const x = Math.max(MARGIN, Math.min(number.left + (number.width - width) / 2, furthest));
  const y = number.top > 3 * height ? number.top - height - MARGIN : number.bottom + MARGIN;
  button.style.translate = `${x - left}px ${y - top}px`;
}
