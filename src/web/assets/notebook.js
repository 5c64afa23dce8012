// A player's notes on one game: the server's copy, the marks still on their way to it, and undo.
// Only the cells that changed are sent, so two devices' marks add up.

import { request, sleep } from "./api.js";
import { keep, recall } from "./dom.js";
import { Notes } from "./notes.js";

/** Quick taps are saved together. */
const PAUSE = 400;
const PAUSE_AT_LIMIT = 5000;
/** In what is sent, a cell that the server is to leave as it has it. */
const UNCHANGED = "_";

/** @typedef {{ index: number, from: string, to: string }} Change */

/** @type {Map<string, Notebook>} One for each game, so that its saves can't overtake each other. */
const notebooks = new Map();

export class Notebook {
  #key;
  #token;
  #stored;
  /** @type {Map<number, string>} The marks that the server lacks, by their index. */
  #unsaved;
  #isSaving = false;
  /** @type {{ target: string, changes: Change[] }[]} */
  #taps = [];

  /**
   * @param {string} key Where this device keeps the unsaved marks.
   * @param {string} token
   * @param {number} length
   */
  static of(key, token, length) {
    const notebook = notebooks.get(key) ?? new Notebook(key, token, length);
    notebooks.set(key, notebook);
    return notebook;
  }

  /**
   * @param {string} key
   * @param {string} token
   * @param {number} length
   */
  constructor(key, token, length) {
    this.#key = key;
    this.#token = token;
    this.#stored = new Notes(length);
    this.#unsaved = new Map(recall(key) ?? []);
  }

  get notes() {
    const marks = this.#stored.marks.map((mark, index) => this.#unsaved.get(index) ?? mark);
    return new Notes(this.#stored.places.length, marks.join(""));
  }

  get canUndo() {
    return this.#taps.length > 0;
  }

  /** @param {string} [text] The notes as the server has them. */
  receive(text) {
    this.#stored = new Notes(this.#stored.places.length, text);
    this.#save();
  }

  /**
   * @param {number} digit
   * @param {number} [place]
   */
  tap(digit, place) {
    const target = `${digit} ${place}`;
    const notes = this.notes;
    const last = this.#taps[this.#taps.length - 1];
    if (place === undefined) {
      notes.tapDigit(digit);
    } else if (last?.target === target && notes.isPlaced(place, digit)) {
      // The player passed through "yes" to clear a cross. Take back what the "yes" did elsewhere.
      revert(notes, last.changes);
      notes.clearCell(place, digit);
    } else {
      notes.tapCell(place, digit);
    }
    this.#taps.push({ target, changes: this.#write(notes) });
  }

  undo() {
    const notes = this.notes;
    revert(notes, this.#taps.pop()?.changes ?? []);
    this.#write(notes);
  }

  /** Drops the unsaved marks of a game that is over. */
  forget() {
    this.#unsaved.clear();
    this.#remember();
  }

  /**
   * Makes these the notes, and returns how they differ from the last.
   * @param {Notes} notes
   */
  #write(notes) {
    const changes = this.notes.marks
      .map((from, index) => ({ index, from, to: notes.marks[index] }))
      .filter(({ from, to }) => from !== to);
    for (const { index, to } of changes) this.#unsaved.set(index, to);
    this.#remember();
    this.#save();
    return changes;
  }

  async #save() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#unsaved.size > 0) {
      const sent = new Map(this.#unsaved);
      const notes = this.#stored.marks.map((_, index) => sent.get(index) ?? UNCHANGED).join("");
      const body = new URLSearchParams({ notes });
      const status = (await request(`game/${this.#token}/notes`, { body }))?.status;
      if (status === 204) this.#saved(sent);
      else if (status === 404) this.forget();
      // The marks stay on this device, and go with the next mark or screen.
      else if (status !== 429) break;
      await sleep(status === 429 ? PAUSE_AT_LIMIT : PAUSE);
    }
    this.#isSaving = false;
  }

  /** @param {Map<number, string>} sent */
  #saved(sent) {
    for (const [index, mark] of sent) {
      this.#stored.marks[index] = mark;
      if (this.#unsaved.get(index) === mark) this.#unsaved.delete(index);
    }
    this.#remember();
  }

  #remember() {
    keep(this.#key, this.#unsaved.size > 0 ? [...this.#unsaved] : undefined);
  }
}

/**
 * Takes changes back, but not in a cell that another device has marked since.
 * @param {Notes} notes
 * @param {Change[]} changes
 */
function revert(notes, changes) {
  for (const { index, from, to } of changes) {
    if (notes.marks[index] === to) notes.marks[index] = from;
  }
}
