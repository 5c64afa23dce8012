// Turns taps and keys into requests.

import { localPlayer, request } from "./api.js";
import { all, one, set, showDialog } from "./dom.js";
import { isSignedIn } from "./launch.js";
import { board, go, goBack, main, open, receive, screen, toast, trail } from "./navigation.js";
import { changePage, holdBack, meaningOf } from "./taps.js";
import * as telegram from "./telegram.js";

/**
 * Runs one change at a time, so that a double tap makes one move.
 * @param {HTMLElement} button
 * @param {(button: HTMLElement) => Promise<unknown>} change
 */
async function exclusively(button, change) {
  if (main.hasAttribute("aria-busy")) return;
  const meaning = meaningOf(button);
  // Before a duel with a person: the bot must be able to tell the player when it is their turn.
  const isRefused = "writes" in button.dataset && (await telegram.askToWrite());
  // The screen may have moved on while Telegram was asking.
  if (!button.isConnected || meaningOf(button) !== meaning) return;
  toast("");
  set(main, "aria-busy", true);
  const isDone = await change(button).finally(() => set(main, "aria-busy", undefined));
  if (isDone && isRefused) toast(screen().dataset.cannotWrite ?? "");
}

/**
 * A form with a new key. Every retry sends the same one, so that the server acts once.
 * @param {string} [fields]
 */
function keyedForm(fields) {
  const form = new URLSearchParams(fields);
  form.set("key", crypto.getRandomValues(new Uint32Array(3)).join(""));
  return form;
}

/** @param {HTMLElement} button */
async function move(button) {
  const { game, token, version = "0" } = screen().dataset;
  const body = keyedForm(button.dataset.move);
  if ("needsCode" in button.dataset) body.set("code", board?.code ?? "");
  body.set("version", version);
  const path = `game/${token ?? button.dataset.of}/move`;
  if (body.get("do") === "again") return go(["home", ""], { path, body });

  const reply = await request(path, { body });
  const isMade = screen().dataset.game === game && receive(reply);
  if (isMade) board?.sent(body.get("code"));
  return isMade;
}

/** @param {HTMLElement} button */
function start(button) {
  const groups = button.dataset.with?.split(" ") ?? [];
  const options = groups.map((id) => one(`#${id} [aria-pressed="true"]`)?.dataset.option);
  const body = keyedForm([button.dataset.start, ...options].filter(Boolean).join("&"));
  return go(["home", ""], { path: "start", body });
}

/** @type {Record<string, (value: string, button: HTMLElement) => void>} By data attribute. */
const ACTIONS = {
  go: (path) => go([...trail, path]),
  turn: (path) => go([...trail.slice(0, -1), path]),
  back: goBack,
  start: (_, button) => exclusively(button, start),
  move: (_, button) => exclusively(button, move),
  ask: (id) => showDialog(one(`#${id}`), true),
  key: (digit) => board?.type(Number(digit)),
  erase: () => board?.erase(),
  slot: (place) => board?.choose(Number(place)),
  undo: () => board?.undo(),
  random: () => board?.fillAtRandom(),
  pane: (pane) => board?.showPane(pane),
  note(digit, { dataset: { place } }) {
    board?.mark(Number(digit), place === undefined ? undefined : Number(place));
  },
  // The home screen and its duel dialog each have a choice of length, and they go together.
  option(chosen) {
    for (const option of all(`[data-option^="${chosen.split("=")[0]}="]`)) {
      set(option, "aria-pressed", option.dataset.option === chosen);
    }
  },
  player(index) {
    localPlayer.set(index);
    open();
  },
};

/** @param {HTMLElement} button */
function press(button) {
  if (button.getAttribute("aria-disabled") === "true") return;
  if (!("option" in button.dataset)) showDialog(button.closest("dialog"), false);
  telegram.vibrate();
  for (const [name, act] of Object.entries(ACTIONS)) {
    const value = button.dataset[name];
    if (value !== undefined) act(value, button);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const control = /** @type {HTMLElement} */ (target.closest("button, a, summary") ?? target);
  if ("new" in control.dataset) {
    event.preventDefault();
  } else if (control instanceof HTMLAnchorElement) {
    holdBack(control);
    if (telegram.openInTelegram(control)) event.preventDefault();
  } else if (control.matches("summary")) {
    // Done here and not by the browser, so that what unfolds is known to be new.
    event.preventDefault();
    control.parentElement?.toggleAttribute("open");
    if (control.closest("#rival")) board?.makeRoom();
  } else if (control.matches("dialog")) {
    // A click on a dialog itself is beside its sheet.
    showDialog(control, false);
  } else if (control.matches("button")) {
    press(control);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!one(".slot") || one("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const focused = /** @type {HTMLElement} */ (event.target).closest("button, a, summary");
  if (/^\d$/.test(event.key)) {
    // So that Enter now sends the draft, and doesn't press the button that was clicked last.
    if (focused instanceof HTMLElement) focused.blur();
    board?.type(Number(event.key));
  } else if (event.key === "Backspace") {
    board?.erase();
  } else if (event.key === "Enter" && board?.code && (!focused || focused.matches("[data-key]"))) {
    const send = one("#send");
    if (send) press(send);
  } else {
    return;
  }
  event.preventDefault();
}

function run() {
  main.addEventListener("click", (event) => changePage(() => onClick(event)));
  addEventListener("keydown", onKey);
  addEventListener("resize", () => board?.showPane());
  const signIn = one("#sign-in");
  if (!isSignedIn && signIn instanceof HTMLTemplateElement) main.replaceChildren(signIn.content);
  else open();
  document.documentElement.toggleAttribute("data-started", true);
}

// A browser that can read these modules but lacks this is left to fallback.js.
if ("replaceChildren" in Element.prototype) run();
