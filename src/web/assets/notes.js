// A player's pencil marks. As text, they are one character for each digit, and then one for each
// digit in each place.

export const [UNMARKED, OUT, IN] = [".", "x", "o"];

export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export class Notes {
  /**
   * @param {number} length The number of places.
   * @param {string} text
   */
  constructor(length, text = "") {
    this.places = [...Array(length).keys()];
    this.marks = Array.from({ length: 10 * (length + 1) }, (_, index) =>
      isMark(text[index]) ? text[index] : UNMARKED,
    );
  }

  /**
   * These notes, with the marks of `text` on top.
   * @param {string} text
   */
  under(text) {
    const marks = this.marks.map((own, index) => (isMark(text[index]) ? text[index] : own));
    return new Notes(this.places.length, marks.join(""));
  }

  /** @param {number} digit */
  ofDigit(digit) {
    return this.marks[digit];
  }

  /**
   * @param {number} place
   * @param {number} digit
   */
  ofCell(place, digit) {
    return this.marks[cell(place, digit)];
  }

  /**
   * @param {number} place
   * @param {number} digit
   */
  isPlaced(place, digit) {
    return this.ofCell(place, digit) === IN;
  }

  /** @param {number} place */
  digitAt(place) {
    return DIGITS.find((digit) => this.isPlaced(place, digit));
  }

  /**
   * Whether the player's other marks already cross this cell out.
   * @param {number} place
   * @param {number} digit
   */
  excludes(place, digit) {
    const isPlaced = this.places.some((other) => this.digitAt(other) === digit);
    return this.ofDigit(digit) === OUT || isPlaced || this.digitAt(place) !== undefined;
  }

  /** @param {number} digit */
  tapDigit(digit) {
    this.marks[digit] = following(this.marks[digit]);
    this.#unplace(digit);
  }

  /**
   * @param {number} place
   * @param {number} digit
   */
  tapCell(place, digit) {
    const mark = following(this.ofCell(place, digit));
    if (mark === IN) {
      for (const other of DIGITS) if (this.isPlaced(place, other)) this.clearCell(place, other);
      this.#unplace(digit);
      this.marks[digit] = IN;
    }
    this.marks[cell(place, digit)] = mark;
  }

  /**
   * @param {number} place
   * @param {number} digit
   */
  clearCell(place, digit) {
    this.marks[cell(place, digit)] = UNMARKED;
  }

  /** @param {number} digit */
  #unplace(digit) {
    for (const place of this.places) if (this.isPlaced(place, digit)) this.clearCell(place, digit);
  }
}

/** @type {(place: number, digit: number) => number} */
const cell = (place, digit) => 10 * (place + 1) + digit;

/** @param {string} mark */
const isMark = (mark) => mark === OUT || mark === IN;

/** @param {string} mark */
const following = (mark) => (mark === UNMARKED ? OUT : mark === OUT ? IN : UNMARKED);
