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
    if (was?.meaning !== now.meaning || !isWithin(now.box, was.box)) holdBack(control);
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
    .map((control) => ({ control, box: visibleBox(control) }))
    .filter(({ box }) => box.width > 0);
  return new Map(
    reachable.map(({ control, box }) => [control, { box, meaning: meaningOf(control) }]),
  );
}

/**
 * Leaves out what is scrolled behind the keypad, which may fold and uncover it.
 * @param {HTMLElement} control
 */
function visibleBox(control) {
  const { x, y, width, bottom } = control.getBoundingClientRect();
  const edge = (control.closest(".scroll") ?? control).getBoundingClientRect().bottom;
  return new DOMRect(x, y, width, Math.max(0, Math.min(bottom, edge) - y));
}

/**
 * Whether `box` covers no new ground, but for what a pressed button loses by shrinking.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function isWithin(box, other) {
  const [middle, slack] = [box.left + box.width / 2, 4];
  const isLevel = other.top - slack <= box.top && box.bottom <= other.bottom + slack;
  return isLevel && other.left <= middle && middle <= other.right;
}
