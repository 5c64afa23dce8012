// Shows the screens that the server draws, goes between them, and keeps them up to date.

import { request, sleep, watch } from "./api.js";
import { Board } from "./board.js";
import { startClocks, stopClocks } from "./clock.js";
import { keep, morph, one, parse, recall } from "./dom.js";
import { firstReply, firstTrail } from "./launch.js";
import { changePage } from "./taps.js";
import * as telegram from "./telegram.js";

const REFRESH = 5000;
/** The key under which the device notes that it has asked the player to reopen the app. */
const ASKED_TO_REOPEN = "asked-to-reopen";

export const main = /** @type {HTMLElement} */ (one("main"));
export const screen = () => /** @type {HTMLElement} */ (main.firstElementChild);

/** @type {string[]} The paths that led here. They are in the history's state, for a reload. */
export let trail = firstTrail;
/** @type {Board | undefined} */
export let board;
let [loading, watching] = [new AbortController(), new AbortController()];
let toastTimer = 0;
/** Telegram Desktop may give the same stale launch data at every opening. */
let isReopened = recall(ASKED_TO_REOPEN) !== null;

/** @param {string} text Empty to take the toast away. */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (one("#toast"));
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 3000 + 40 * text.length);
}

/**
 * @param {string} html
 * @param {boolean} [isStreamed]
 */
const show = (html, isStreamed = false) => changePage(() => draw(html, isStreamed));

/**
 * @param {string} html
 * @param {boolean} isStreamed
 */
function draw(html, isStreamed) {
  const content = parse(html);
  const [was, next] = [{ ...screen().dataset }, one(".screen", content)?.dataset];
  if (!next) return;

  const isSameGame = next.game !== undefined && next.game === was.game;
  // A move's reply and an event can cross. A result reopened later has no version, and says less.
  const isOlder = Number(next.version) < Number(was.version);
  // Only the stream is in order. A late reply has the notes as they were before the latest marks.
  if (isSameGame && isStreamed && next.notes !== undefined) board?.receiveNotes(next.notes);
  if (isSameGame && (isOlder || "over" in was)) return;

  const isUpdate = isSameGame && !("over" in next);
  // A refusal is about what the player was being asked.
  if (!isUpdate || next.entry !== was.entry) toast("");
  if (isUpdate) {
    morph(main, content);
  } else {
    if (isSameGame) board?.forget();
    board = undefined;
    main.replaceChildren(content);
    one("h1")?.focus({ preventScroll: true });
    follow(REFRESH);
  }
  if (next.length) (board ??= new Board(screen())).update(screen());
  startClocks();

  if (next.token) trail[trail.length - 1] = `game/${next.token}`;
  history.replaceState({ trail }, "");
  document.documentElement.lang = screen().lang;
  telegram.showBackButton(one("[data-back]") !== null);
}

/** @param {import("./api.js").Reply} reply */
const reasonOf = (reply) => (reply.status < 500 && reply.text) || (screen().dataset.sorry ?? "");

/**
 * Shows a reply, or its refusal. Returns whether it was a screen.
 * @param {import("./api.js").Reply | undefined} reply
 */
export function receive(reply) {
  if (reply?.status === 200) {
    isReopened = false;
    keep(ASKED_TO_REOPEN, undefined);
    show(reply.text);
  } else if (reply?.status === 401) {
    keep(ASKED_TO_REOPEN, true);
    show((isReopened && one("#unusable")?.innerHTML) || reply.text);
  } else if (reply) {
    toast(reasonOf(reply));
  }
  return reply?.status === 200;
}

/**
 * Keeps the screen up to date. While nobody looks it stops, so that the chat tells them.
 * @param {number} delay Before the first refresh of a screen that has no stream.
 */
function follow(delay) {
  watching.abort();
  watching = new AbortController();
  const { token, over, refresh } = screen().dataset;
  if (!telegram.isLooking()) return;
  if (refresh) poll(watching.signal, refresh, delay);
  else if (token && over === undefined) followGame(watching.signal, token);
}

/**
 * @param {AbortSignal} signal
 * @param {string} token
 */
async function followGame(signal, token) {
  /** @param {string} html */
  const onScreen = async (html) => {
    show(html, true);
    // Asking for the game shows that its prompt got here. Otherwise the chat would repeat it.
    if ("acknowledge" in screen().dataset) receive(await request(`game/${token}`, { signal }));
  };
  const refusal = await watch(token, signal, onScreen, stopClocks);
  if (refusal?.status === 401) receive(refusal);
  else if (refusal) goHome(reasonOf(refusal));
}

/**
 * Only the live part is replaced, so that a choice or an open dialog stays.
 * @param {AbortSignal} signal
 * @param {string} path
 * @param {number} delay
 */
async function poll(signal, path, delay) {
  for (; !signal.aborted; delay = REFRESH) {
    await sleep(delay);
    const reply = await request(path, { signal });
    if (reply?.status === 401) receive(reply);
    const [old, next] = [one("#live"), reply?.status === 200 && one("#live", parse(reply.text))];
    if (old && next) changePage(() => morph(old, next));
  }
}

/**
 * Goes to the last of these paths. Returns whether it got there.
 * @param {string[]} paths
 * @param {{ path: string, body: URLSearchParams }} [post] The request that leads there.
 */
export async function go(paths, post) {
  loading.abort();
  loading = new AbortController();
  const path = post?.path ?? paths[paths.length - 1];
  return arrive(paths, await request(path, { body: post?.body, signal: loading.signal }));
}

/**
 * @param {string[]} paths
 * @param {import("./api.js").Reply | undefined} reply
 */
function arrive(paths, reply) {
  if (reply?.status === 200) trail = withoutLoop(paths);
  if (receive(reply)) return true;
  if (!reply || reply.status === 401 || !("loading" in screen().dataset)) return false;
  if (paths.length > 1) goHome(reasonOf(reply));
  // With nowhere left to go, the reason must outlast its toast.
  else one("#loading")?.replaceChildren(reasonOf(reply));
  return false;
}

/**
 * Cuts a trail where it first reached its last screen, so that Back passes no screen twice.
 * @param {string[]} paths
 */
function withoutLoop(paths) {
  const screens = paths.map((path) => path.replace(/^(game\/[^_]+)_.*/, "$1"));
  return paths.slice(0, screens.indexOf(screens[screens.length - 1]) + 1);
}

/** @param {string} reason Why the player is sent there. */
async function goHome(reason) {
  if (await go(["home"])) toast(reason);
}

export const goBack = () => go(trail.length > 1 ? trail.slice(0, -1) : ["home"]);

export async function open() {
  telegram.onBackButton(goBack);
  if (firstReply) arrive(trail, await firstReply);
  else await go(trail);
}

document.addEventListener("visibilitychange", () => follow(0));
