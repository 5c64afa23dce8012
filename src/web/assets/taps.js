// Makes a tap do one thing. A control that has just appeared, moved or changed its meaning is
// marked `data-new` for a moment, and takes no tap: the finger was aimed at what was there before.

import { all, one } from "./dom.js";

/** Longer than the gap in a double tap, and about the time it takes to read a button and reach it. */
const SETTLING = 400;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * Makes a change to the page, and holds back the controls that it brings under the finger.
 * The others, such as the keypad between two guesses, go on working.
 * @param {() => void} change
 */
export function changePage(change) {
  const before = controls();
  change();
  for (const [control, now] of controls()) {
    const was = before.get(control);
    const isAsBefore = was?.meaning === now.meaning && isWithin(now.box, was.box);
    if (!isAsBefore || now.hidden < was.hidden) holdBack(control);
  }
}

/** @param {HTMLElement} control */
export function holdBack(control) {
  control.toggleAttribute("data-new", true);
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-new"), SETTLING),
  );
}

/**
 * What a tap on a control would do, as text to compare.
 * @param {HTMLElement} control
 */
export function meaningOf(control) {
  const { move, needsCode, start, go, turn, ask } = control.dataset;
  // An answer's button stays where it is, but after each move it answers another guess.
  const isAboutLastMove = move && needsCode === undefined && !control.closest("dialog");
  const version = isAboutLastMove ? one(".screen")?.dataset.version : "";
  return [move, version, start, go, turn, ask, control.getAttribute("href")].join(" ");
}

/** The controls that a finger can reach. An open dialog is one too: a tap beside it closes it. */
function controls() {
  const dialog = one("dialog[open]");
  const reachable = [...all("button, a, summary", dialog ?? document), ...(dialog ? [dialog] : [])]
    .filter((control) => !control.closest("details:not([open]) > :not(summary)"))
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  return new Map(
    reachable.map(({ control, box }) => [
      control,
      { box, meaning: meaningOf(control), hidden: hiddenHeight(control, box) },
    ]),
  );
}

/**
 * How much of a control is scrolled behind the keypad, which may fold and uncover it.
 * @param {HTMLElement} control
 * @param {DOMRect} box
 */
function hiddenHeight(control, box) {
  const edge = (control.closest(".scroll") ?? control).getBoundingClientRect().bottom;
  return Math.max(0, Math.round(box.bottom - edge));
}

/**
 * Whether the middle of `box` lies in `other`.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function isWithin(box, other) {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return other.left <= x && x <= other.right && other.top <= y && y <= other.bottom;
}
