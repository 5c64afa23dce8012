// Shows the screens that the server draws, and turns taps and keys into requests.

import { localPlayer, request, watch } from "./api.js";
import { Board } from "./board.js";
import { startClocks } from "./clock.js";
import { all, morph, one, set } from "./dom.js";
import * as telegram from "./telegram.js";

const main = /** @type {HTMLElement} */ (one("main"));
const screen = () => /** @type {HTMLElement} */ (main.firstElementChild);

/** @type {string[]} The paths that led here. They are in the history's state, for a reload. */
let trail = history.state?.trail ?? ["home"];
/** @type {Board | undefined} */
let board;
let [loading, watching] = [new AbortController(), new AbortController()];
let toastTimer = 0;

/** @param {string} text */
function toast(text) {
  const element = /** @type {HTMLElement} */ (one("#toast"));
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 3000 + 40 * text.length);
}

/** @param {string} html */
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const [was, next] = [{ ...screen().dataset }, one(".screen", template.content)?.dataset];
  if (!next) return;

  const isSameGame = next.game !== undefined && next.game === was.game;
  // A move's reply and an event can cross. A result reopened later has no version, and says less.
  const isOlder = Number(next.version) < Number(was.version);
  if (isSameGame && (isOlder || "over" in was)) return;

  const isUpdate = isSameGame && !("over" in next);
  if (isUpdate) {
    morph(main, template.content);
  } else {
    if (isSameGame) board?.forget();
    board = undefined;
    main.replaceChildren(template.content);
    one("h1")?.focus({ preventScroll: true });
    follow();
  }
  if (next.length) (board ??= new Board(screen())).update(screen());
  startClocks();

  if (next.token) trail[trail.length - 1] = `game/${next.token}`;
  history.replaceState({ trail }, "");
  document.documentElement.lang = screen().lang;
  one("#offline")?.replaceChildren(next.offline ?? "");
  telegram.showBackButton(one("[data-back]") !== null);
}

/**
 * Shows a reply, or its refusal. Returns whether it was a screen.
 * @param {import("./api.js").Reply | undefined} reply
 */
function receive(reply) {
  if (reply?.status === 200 || reply?.status === 401) show(reply.text);
  else if (reply) toast((reply.status < 500 && reply.text) || (screen().dataset.sorry ?? ""));
  return reply?.status === 200;
}

/** Keeps a live game up to date. While nobody looks it stops, so that the chat tells them. */
async function follow() {
  watching.abort();
  watching = new AbortController();
  const { token, over } = screen().dataset;
  if (!token || over !== undefined || document.hidden) return;
  const refusal = await watch(token, watching.signal, show);
  receive(refusal);
  if (refusal && refusal.status !== 401) go(["home"]);
}

/**
 * Goes to the last of these paths.
 * @param {string[]} paths
 * @param {{ path: string, body: URLSearchParams }} [post] The request that leads there.
 */
async function go(paths, post) {
  loading.abort();
  loading = new AbortController();
  const path = post?.path ?? paths[paths.length - 1];
  const reply = await request(path, { body: post?.body, signal: loading.signal });
  if (reply?.status === 200) trail = paths;
  const isStuck = !receive(reply) && reply?.status !== 401 && "loading" in screen().dataset;
  if (reply && isStuck && path !== "home") go(["home"]);
}

const goBack = () => go(trail.length > 1 ? trail.slice(0, -1) : ["home"]);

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
  go: (path) => go([...trail, path]),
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
  option(_, chosen) {
    for (const option of all("button", chosen.parentElement ?? main)) {
      set(option, "aria-pressed", option === chosen);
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

document.addEventListener("visibilitychange", () => {
  follow();
  if (!document.hidden && "home" in screen().dataset && !one("dialog[open]")) go(trail);
});

async function open() {
  if (!history.state?.trail && telegram.launchGame) trail = ["home", `game/${telegram.launchGame}`];
  await go(trail);
  telegram.loadTelegramScript(goBack);
}

telegram.followTheme();
const signIn = one("#sign-in");
if (signIn instanceof HTMLTemplateElement && localPlayer.get() === null) {
  main.replaceChildren(signIn.content);
} else {
  open();
}
