// Requests to the bot, repeated until they get through.

import { one } from "./dom.js";
import { launchData } from "./telegram.js";

/** @typedef {{ status: number, text: string }} Reply */

/** @typedef {"offline" | "unavailable" | "slow"} Trouble The screen has a text for each. */

/** How long a request may take before the page says that it is waiting. */
const PATIENCE = 4000;
const TIMEOUT = 20_000;
/** The server sends something every 20 seconds. */
const LONGEST_SILENCE = 50_000;
const LONGEST_PAUSE = 4000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Under `play --web`, who this tab plays as. */
export const localPlayer = {
  get: () => (launchData ? null : sessionStorage.getItem("player")),
  /** @param {string} index */
  set: (index) => sessionStorage.setItem("player", index),
};

const headers = () => ({
  Authorization: launchData ? `tma ${launchData}` : `local ${localPlayer.get()}`,
});

/** @type {Map<object, Trouble>} The requests that are slow, or waiting to try again. */
const troubles = new Map();

/**
 * Says what is wrong above the screen, for as long as any request is in trouble.
 * @param {object} request
 * @param {Trouble} [trouble]
 */
function report(request, trouble) {
  if (trouble) troubles.set(request, trouble);
  else troubles.delete(request);
  const now = [...troubles.values()];
  const worst = ["unavailable", "offline", "slow"].find((kind) => now.some((it) => it === kind));
  const [banner, text] = [one("#offline"), (worst && one(".screen")?.dataset[worst]) ?? ""];
  if (!banner || banner.textContent === text) return;
  banner.textContent = text;
  banner.hidden = !text;
}

/**
 * Runs `attempt` until it gives a reply, or gives undefined once `signal` is aborted.
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal, alive: (wait: number) => void) => Promise<Reply | void>} attempt
 * @param {() => void} [onFailure]
 */
async function persist(signal, attempt, onFailure) {
  const request = {};
  const slow = setTimeout(() => report(request, troubles.get(request) ?? "slow"), PATIENCE);
  const settle = () => {
    clearTimeout(slow);
    report(request);
  };
  for (let pause = 250; !signal?.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const current = new AbortController();
    const abort = () => current.abort();
    let timer = setTimeout(abort, TIMEOUT);
    signal?.addEventListener("abort", abort);
    addEventListener("offline", abort);
    const reply = await attempt(current.signal, (wait) => {
      clearTimeout(timer);
      timer = setTimeout(abort, wait);
      pause = 250;
      settle();
    }).catch(() => undefined);
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    removeEventListener("offline", abort);

    if (signal?.aborted) break;
    // The bot answers 503 while it can't work, and a proxy 502 to 504 while the bot restarts.
    if (reply && reply.status < 502) {
      settle();
      return reply;
    }
    report(request, reply ? "unavailable" : "offline");
    onFailure?.();
    await sleep(pause * (0.5 + Math.random()));
  }
  settle();
  return undefined;
}

/** @param {Response} response */
const replyOf = async (response) => ({ status: response.status, text: await response.text() });

/**
 * A POST if it has a body.
 * @param {string} path
 * @param {{ body?: URLSearchParams, signal?: AbortSignal }} options
 */
export function request(path, { body, signal }) {
  const options = { method: body ? "POST" : "GET", body, headers: headers() };
  return persist(signal, async (signal) =>
    replyOf(await fetch(`api/${path}`, { ...options, signal })),
  );
}

/**
 * Passes on each screen of a game until it is over. Gives a reply only if the server refuses.
 * @param {string} token
 * @param {AbortSignal} signal
 * @param {(html: string) => void} show
 * @param {() => void} onBreak Called when the stream is lost. The next one starts with a screen.
 */
export async function watch(token, signal, show, onBreak) {
  /** @type {Parameters<typeof persist>[1]} */
  const read = async (signal, alive) => {
    const response = await fetch(`api/game/${token}/events`, { headers: headers(), signal });
    // Too many streams: the server has yet to notice that an old one is dead.
    if (response.status === 429) return;
    if (!response.ok || !response.body) return replyOf(response);
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      alive(LONGEST_SILENCE);
      const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      for (const lines of events.map((event) => event.split("\n"))) {
        if (lines.some((line) => /^event: ?end$/.test(line))) return { status: 200, text: "" };
        const data = lines.filter((line) => line.startsWith("data:"));
        if (data.length > 0) show(data.map((line) => line.replace(/^data: ?/, "")).join("\n"));
      }
    }
  };
  const reply = await persist(signal, read, onBreak);
  return reply?.status === 200 ? undefined : reply;
}
