// Turns taps and keys into requests.

import { localPlayer, request } from "./api.js";
import { all, one, set } from "./dom.js";
import { isSignedIn } from "./launch.js";
import { board, go, goBack, main, open, receive, screen, trail } from "./navigation.js";
import * as telegram from "./telegram.js";

/**
 * Runs one change at a time, so that a double tap makes one move.
 * @param {() => Promise<void>} change
 */
async function exclusively(change) {
  if (main.ariaBusy === "true") return;
  main.ariaBusy = "true";
  await change().finally(() => (main.ariaBusy = null));
}

/** @param {HTMLElement} button */
async function move(button) {
  const { game, token, version = "0" } = screen().dataset;
  const body = new URLSearchParams(button.dataset.move);
  if ("needsCode" in button.dataset) body.set("code", board?.code ?? "");
  body.set("version", version);
  // The same in every retry, so that the move is made once.
  body.set("key", crypto.getRandomValues(new Uint32Array(3)).join(""));
  const path = `game/${token ?? button.dataset.of}/move`;
  if (body.get("do") === "again") return go(["home", ""], { path, body });

  const reply = await request(path, { body });
  if (screen().dataset.game === game && receive(reply)) board?.sent(body.get("code"));
}

/** @param {HTMLElement} button */
function start(button) {
  const groups = button.dataset.with?.split(" ") ?? [];
  const options = groups.map((id) => one(`#${id} [aria-pressed="true"]`)?.dataset.option);
  const body = new URLSearchParams([button.dataset.start, ...options].filter(Boolean).join("&"));
  return go(["home", ""], { path: "start", body });
}

/** @type {Record<string, (value: string, button: HTMLElement) => void>} By data attribute. */
const ACTIONS = {
  go: (path) => go(path === "home" ? [path] : [...trail, path]),
  turn: (path) => go([...trail.slice(0, -1), path]),
  back: goBack,
  start: (_, button) => exclusively(() => start(button)),
  move: (_, button) => exclusively(() => move(button)),
  ask: (id) => /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal(),
  key: (digit) => board?.type(Number(digit)),
  erase: () => board?.erase(),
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

main.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  // A click on a dialog itself is on its backdrop.
  if (target instanceof HTMLDialogElement) target.close();
  const link = target.closest("a");
  if (link && telegram.openInTelegram(link.href)) event.preventDefault();
  const button = target.closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  if (!("option" in button.dataset)) button.closest("dialog")?.close();
  telegram.vibrate();
  for (const [name, act] of Object.entries(ACTIONS)) {
    const value = button.dataset[name];
    if (value !== undefined) act(value, button);
  }
});

addEventListener("keydown", (event) => {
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
    one("#send")?.click();
  } else {
    return;
  }
  event.preventDefault();
});

const signIn = one("#sign-in");
if (!isSignedIn && signIn instanceof HTMLTemplateElement) main.replaceChildren(signIn.content);
else open();
