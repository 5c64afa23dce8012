// The draft and the notes of the game on screen. A tap is drawn at once, and saved afterwards.

import { all, keep, one, recall, set } from "./dom.js";
import { Draft } from "./draft.js";
import { Notebook } from "./notebook.js";
import { IN, OUT } from "./notes.js";

/** The height, in pixels, below which the player's own rows are too few to play by. */
const LEAST_ROOM = 130;

/** @type {Record<string, "in" | "out" | undefined>} */
const MARK_NAMES = { [IN]: "in", [OUT]: "out" };

export class Board {
  #pane = "keypad";
  #draft;
  #draftKey;
  #notebook;
  /** What the draft is for: a guess, or a secret. */
  #entry;
  #rows = -1;
  /** The text of a hint, or of the coach. */
  #remarks = "";

  /** @param {HTMLElement} screen */
  constructor(screen) {
    const { game, viewer, token = "", length, entry, notes } = screen.dataset;
    this.screen = screen;
    this.length = Number(length);
    this.#entry = entry;
    this.#draftKey = `draft:${viewer}:${game}`;
    this.#draft = new Draft(this.length, (entry === "guess" && recall(this.#draftKey)) || []);
    this.#notebook = Notebook.of(`notes:${viewer}:${game}`, token, this.length);
    this.#notebook.receive(notes);
  }

  /** The draft, once it is complete. */
  get code() {
    return this.#draft.code;
  }

  /**
   * Takes in a screen from the server, but for its notes.
   * @param {HTMLElement} screen
   */
  update(screen) {
    this.screen = screen;
    const { entry, last } = screen.dataset;
    const rows = all(".scroll .row", screen).length;
    const hasGrown = rows !== this.#rows;
    const isPlayed = hasGrown && last && last === this.code;
    if (entry !== this.#entry || isPlayed) this.#draft = new Draft(this.length);
    if (hasGrown && this.#rows >= 0) all(".played", screen).pop()?.classList.add("fresh");
    [this.#entry, this.#rows] = [entry, rows];
    if (!one("[data-pane]", screen)) this.#pane = "keypad";
    this.#changed();
    const remarks = all(".scroll .card", screen)
      .map((card) => card.textContent)
      .join();
    if (hasGrown || remarks !== this.#remarks) this.#scrollToDraft();
    this.#remarks = remarks;
  }

  /** @param {string} [notes] As the server has them. */
  receiveNotes(notes) {
    this.#notebook.receive(notes);
    this.#changed();
  }

  /** @param {number} digit */
  type(digit) {
    this.#edit(() => this.#draft.type(digit));
  }

  erase() {
    this.#edit(() => this.#draft.erase());
  }

  /** @param {number} place The place to fill next. */
  choose(place) {
    this.#pane = "keypad";
    this.#edit(() => this.#draft.choose(place));
  }

  fillAtRandom() {
    this.#edit(() => (this.#draft = Draft.random(this.length)));
  }

  /** @param {string | null} code A code that the server has taken. */
  sent(code) {
    if (code === this.code) this.#draft = new Draft(this.length);
    this.#changed();
  }

  /**
   * Shows the keypad or the notes. On a small screen, the opponent's rows fold to make room.
   * @param {string} pane
   */
  showPane(pane = this.#pane) {
    this.#pane = pane;
    this.#changed();
    if (this.#isCramped()) one("#rival", this.screen)?.removeAttribute("open");
    this.#scrollToDraft();
  }

  /** After the opponent's rows have opened or folded. On a small screen, the notes make room. */
  makeRoom() {
    if (this.#isCramped()) this.#pane = "keypad";
    this.#changed();
    this.#scrollToDraft();
  }

  /**
   * @param {number} digit
   * @param {number} [place]
   */
  mark(digit, place) {
    this.#notebook.tap(digit, place);
    this.#changed();
  }

  undo() {
    this.#notebook.undo();
    this.#changed();
  }

  /** Drops what this device kept of a game that is over. */
  forget() {
    keep(this.#draftKey, undefined);
    this.#notebook.forget();
  }

  /** @param {() => void} edit Is left out while the draft isn't shown. */
  #edit(edit) {
    if (!one(".slot", this.screen)) return;
    edit();
    this.#changed();
    this.#scrollToDraft();
  }

  #isCramped() {
    return (one(".scroll", this.screen)?.clientHeight ?? 0) < LEAST_ROOM;
  }

  #scrollToDraft() {
    const scroll = one(".scroll", this.screen);
    // The last guess stays in sight, unless that would hide a hint.
    const anchor = !one(".scroll .card:not(.coach)", this.screen) && all(".scroll .played").pop();
    // A puzzle's clues matter more than the words below the draft.
    if (one("#clues", this.screen))
      one("#draft", this.screen)?.scrollIntoView({ block: "nearest" });
    else scroll?.scrollTo(0, anchor ? anchor.offsetTop : scroll.scrollHeight);
  }

  #changed() {
    const [screen, draft] = [this.screen, this.#draft];
    const notes = this.#notebook.notes.under(screen.dataset.known ?? "");
    const slots = all(".slot", screen);
    // So that a reload loses nothing. A secret is never stored.
    const isWorthKeeping = this.#entry === "guess" && draft.digits.some((digit) => digit !== null);
    keep(this.#draftKey, isWorthKeeping ? draft.digits : undefined);

    slots.forEach((slot, place) => {
      slot.textContent = String(draft.digits[place] ?? "");
      set(slot, "data-digit", draft.digits[place]?.toString());
      set(slot, "data-noted", this.#entry === "guess" ? notes.digitAt(place)?.toString() : "");
      set(slot, "aria-current", place === draft.next || undefined);
      slot.classList.toggle("next", place === draft.next);
    });
    for (const tile of all("[data-digit]", screen)) {
      const { digit } = tile.dataset;
      const mark = MARK_NAMES[notes.ofDigit(Number(digit))];
      set(tile, "data-mark", mark);
      if (tile.matches("button:not(.slot)")) {
        set(tile, "aria-label", mark && `${digit}, ${screen.dataset[mark]}`);
      }
    }
    for (const key of all("[data-key], [data-erase]", screen)) {
      set(key, "aria-disabled", slots.length === 0 || draft.refuses(Number(key.dataset.key)));
    }
    for (const undo of all("[data-undo]", screen)) {
      set(undo, "aria-disabled", !this.#notebook.canUndo);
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
    for (const code of all("[data-draft]", screen)) code.textContent = draft.digits.join("");
    for (const tab of all("[data-pane]", screen)) {
      const isShown = tab.dataset.pane === this.#pane;
      set(tab, "aria-pressed", isShown);
      one(`#${tab.dataset.pane}`, screen)?.toggleAttribute("hidden", !isShown);
    }
  }
}
