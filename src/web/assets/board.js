// The draft and the notes of the game on screen. A tap is drawn at once, and saved afterwards.

import { request, sleep } from "./api.js";
import { all, one, set } from "./dom.js";
import { DIGITS, IN, Notes, OUT } from "./notes.js";

/** Quick taps are saved together. */
const SAVE_DELAY = 400;

/** @type {Record<string, "in" | "out" | undefined>} */
const MARK_NAMES = { [IN]: "in", [OUT]: "out" };

export class Board {
  /** @type {number[]} */
  draft = [];
  pane = "keypad";
  /** Whether the notes hold marks that the server lacks. */
  #isUnsaved = false;
  #isSaving = false;
  /** @type {string | undefined} */
  #serverNotes;
  /** What the draft is for: a guess, or a secret. */
  #entry;
  #rows = -1;
  /** The text of a hint, or of the coach. */
  #remarks = "";

  /** @param {HTMLElement} screen */
  constructor(screen) {
    const { game, viewer, token, length, entry } = screen.dataset;
    this.screen = screen;
    this.key = `board:${viewer}:${game}`;
    this.token = token;
    this.length = Number(length);
    this.#entry = entry;
    const kept = recall(this.key);
    this.notes = new Notes(this.length, kept.notes);
    if (entry === "guess") this.draft = kept.draft ?? [];
    if (kept.notes) this.#save();
  }

  /** The draft, once it is complete. */
  get code() {
    return this.draft.length === this.length ? this.draft.join("") : undefined;
  }

  /**
   * Takes in a screen from the server.
   * @param {HTMLElement} screen
   */
  update(screen) {
    this.screen = screen;
    const { notes, entry, last } = screen.dataset;
    // Only a change is news: an event may have left the server before our own marks reached it.
    if (notes !== this.#serverNotes && !this.#isUnsaved) this.notes = new Notes(this.length, notes);
    this.#serverNotes = notes;

    const rows = all(".scroll .row", screen).length;
    const hasGrown = rows !== this.#rows;
    if (entry !== this.#entry || (hasGrown && last && last === this.code)) this.draft = [];
    if (hasGrown && this.#rows >= 0) all(".played", screen).at(-1)?.classList.add("fresh");
    [this.#entry, this.#rows] = [entry, rows];
    if (!one("[data-pane]", screen)) this.pane = "keypad";
    this.#changed();
    const remarks = all(".scroll .card", screen)
      .map((card) => card.textContent)
      .join();
    if (hasGrown || remarks !== this.#remarks) this.#scrollToDraft();
    this.#remarks = remarks;
  }

  /** @param {number} digit */
  type(digit) {
    if (this.draft.length < this.length && !this.draft.includes(digit)) this.draft.push(digit);
    this.#changed();
    this.#scrollToDraft();
  }

  erase() {
    this.draft.pop();
    this.#changed();
  }

  /** @param {string | null} code A code that the server has taken. */
  sent(code) {
    if (code === this.code) this.draft = [];
    this.#changed();
  }

  fillAtRandom() {
    const order = crypto.getRandomValues(new Uint32Array(DIGITS.length));
    this.draft = [...DIGITS].sort((a, b) => order[a] - order[b]).slice(0, this.length);
    this.#changed();
  }

  /** @param {string} pane */
  showPane(pane) {
    this.pane = pane;
    this.#changed();
    this.#scrollToDraft();
  }

  /**
   * @param {number} digit
   * @param {number} [place]
   */
  mark(digit, place) {
    if (place === undefined) this.notes.tapDigit(digit);
    else this.notes.tapCell(place, digit);
    this.#save();
    this.#changed();
  }

  async #save() {
    this.#isUnsaved = true;
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#isUnsaved) {
      await sleep(SAVE_DELAY);
      const notes = String(this.notes);
      const body = new URLSearchParams({ notes });
      const reply = await request(`game/${this.token}/notes`, { body });
      if (reply?.status === 429) await sleep(5000);
      else if (reply?.status === 204) this.#isUnsaved = notes !== String(this.notes);
      else break;
    }
    this.#isSaving = false;
    if (this.screen.isConnected && this.screen.dataset.length) this.#remember();
    else if (!this.#isUnsaved) keep(this.key, { draft: recall(this.key).draft });
  }

  /** So that a reload loses nothing. A secret is never stored. */
  #remember() {
    const draft = this.#entry === "guess" ? this.draft : [];
    keep(this.key, { draft, notes: this.#isUnsaved ? String(this.notes) : undefined });
  }

  #scrollToDraft() {
    const scroll = one(".scroll", this.screen);
    // The coach's words follow the rows, and are read from their start.
    const anchor = one(".coach", this.screen) && all(".played", this.screen).at(-1);
    // A puzzle's clues matter more than the words below the draft.
    if (one("#clues", this.screen))
      one("#draft", this.screen)?.scrollIntoView({ block: "nearest" });
    else scroll?.scrollTo(0, anchor ? anchor.offsetTop : scroll.scrollHeight);
  }

  #changed() {
    this.#remember();
    const { screen, draft } = this;
    const notes = this.notes.under(screen.dataset.known ?? "");

    all(".slot", screen).forEach((slot, place) => {
      slot.textContent = String(draft[place] ?? "");
      set(slot, "data-digit", draft[place]?.toString());
      set(slot, "data-noted", this.#entry === "guess" ? notes.digitAt(place)?.toString() : "");
      slot.classList.toggle("next", place === draft.length);
    });
    for (const tile of all("[data-digit]", screen)) {
      const { digit } = tile.dataset;
      const mark = MARK_NAMES[notes.ofDigit(Number(digit))];
      set(tile, "data-mark", mark);
      if (tile.matches("button")) {
        set(tile, "aria-label", mark && `${digit}, ${screen.dataset[mark]}`);
      }
      if (tile.matches("[data-key]")) set(tile, "aria-disabled", draft.includes(Number(digit)));
    }
    for (const cell of all("[data-place]", screen)) {
      const [place, digit] = [Number(cell.dataset.place), Number(cell.dataset.note)];
      const mark = MARK_NAMES[notes.ofCell(place, digit)];
      const implied = notes.excludes(place, digit) ? "implied" : undefined;
      set(cell, "data-cell", mark ? { in: "yes", out: "no" }[mark] : implied);
      set(cell, "aria-pressed", mark === "in");
      set(cell, "aria-description", mark === "out" ? screen.dataset.out : undefined);
    }
    for (const button of all("[data-needs-code]", screen)) {
      set(button, "aria-disabled", !this.code || !("ready" in screen.dataset));
    }
    for (const code of all("[data-draft]", screen)) code.textContent = draft.join("");
    for (const tab of all("[data-pane]", screen)) {
      set(tab, "aria-pressed", tab.dataset.pane === this.pane);
      one(`#${tab.dataset.pane}`, screen)?.toggleAttribute(
        "hidden",
        tab.dataset.pane !== this.pane,
      );
    }
  }

  /** Drops what this device kept of a game that is over. */
  forget() {
    keep(this.key, {});
  }
}

/** @typedef {{ draft?: number[], notes?: string }} Kept */

/**
 * @param {string} key
 * @returns {Kept}
 */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Kept} kept
 */
function keep(key, kept) {
  try {
    if (kept.draft?.length || kept.notes) localStorage.setItem(key, JSON.stringify(kept));
    else localStorage.removeItem(key);
  } catch {
    // A browser may refuse storage to a frame. Then the draft lasts as long as the page.
  }
}
