// The number that the player is typing. Its places may be filled in any order.

import { DIGITS } from "./notes.js";

export class Draft {
  /** @type {number | undefined} The place that the player has tapped. */
  #chosen;
  /** @type {number[]} The filled places, in the order of their filling. */
  #filled;

  /**
   * @param {number} length
   * @param {(number | null)[]} digits
   */
  constructor(length, digits = []) {
    this.digits = Array.from({ length }, (_, place) => digits[place] ?? null);
    this.#filled = [...this.digits.keys()].filter((place) => this.digits[place] !== null);
  }

  /** @param {number} length */
  static random(length) {
    const order = crypto.getRandomValues(new Uint32Array(DIGITS.length));
    return new Draft(
      length,
      [...DIGITS].sort((a, b) => order[a] - order[b]),
    );
  }

  /** The digits, once every place has one. */
  get code() {
    return this.digits.includes(null) ? undefined : this.digits.join("");
  }

  /** The place that the next digit goes to: the chosen one, or the first empty one, or -1. */
  get next() {
    return this.#chosen ?? this.digits.indexOf(null);
  }

  /** @param {number} place */
  choose(place) {
    this.#chosen = place;
  }

  /**
   * A digit that is already in the draft can only be moved, to a chosen place.
   * @param {number} digit
   */
  refuses(digit) {
    return this.#chosen === undefined && this.digits.includes(digit);
  }

  /** @param {number} digit */
  type(digit) {
    const place = this.next;
    if (place < 0 || this.refuses(digit)) return;
    this.#clear(this.digits.indexOf(digit));
    this.#clear(place);
    this.digits[place] = digit;
    this.#filled.push(place);
    this.#chosen = undefined;
  }

  /** Erases the digit in the chosen place, or else the one typed last. */
  erase() {
    if (this.#filled.includes(this.next)) return this.#clear(this.next);
    this.#chosen = undefined;
    this.#clear(this.#filled[this.#filled.length - 1]);
  }

  /** @param {number} place */
  #clear(place) {
    if (!this.#filled.includes(place)) return;
    this.digits[place] = null;
    this.#filled = this.#filled.filter((other) => other !== place);
  }
}
