// The bridge to Telegram's client. It sends and reads the same events as Telegram's own script,
// which is not loaded because many players can't reach telegram.org.

import { applyTheme } from "./theme.js";

/**
 * @typedef {Record<string, any>} EventData
 * @typedef {{ postEvent(type: string, json: string): void }} NativeProxy
 */

const fragment = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);

export const launchData = fragment.get("tgWebAppData");
const launchFields = new URLSearchParams(launchData ?? "");

/** The token of the game that the app was opened for. */
export const launchGame = [
  query.get("game"),
  launchFields.get("start_param"),
  query.get("tgWebAppStartParam"),
].find((token) => token && /^[\da-f_]+$/i.test(token));

const root = document.documentElement;
const isFramed = parent !== window;
const nativeProxy = () =>
  /** @type {{ TelegramWebviewProxy?: NativeProxy }} */ (window).TelegramWebviewProxy;

/** @type {Record<string, (data: EventData) => void>} By the type of event. */
const handlers = {};
let theme = readJson(fragment.get("tgWebAppThemeParams"));
let mayWrite = readJson(launchFields.get("user")).allows_write_to_pm === true;
let isMinimised = false;

/**
 * @param {string | null} text
 * @returns {EventData} Empty, if the text is not JSON.
 */
function readJson(text) {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * Whether there is a client, and it speaks this version of the Mini App protocol.
 * @param {number} major
 * @param {number} minor
 */
function speaks(major, minor) {
  const [own, ownMinor = 0] = (fragment.get("tgWebAppVersion") ?? "").split(".").map(Number);
  const hasClient = isFramed || nativeProxy() !== undefined;
  return hasClient && (own > major || (own === major && ownMinor >= minor));
}

/**
 * @param {string} eventType
 * @param {EventData | ""} eventData
 */
function post(eventType, eventData = "") {
  const proxy = nativeProxy();
  if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
  // The server's policy lets only Telegram's web clients be the parent.
  else if (isFramed) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} eventType
 * @param {EventData} [eventData]
 */
const receiveEvent = (eventType, eventData) => handlers[eventType]?.(eventData ?? {});

/** Starts to listen to the client, and takes on its colours and safe areas. */
export function connect() {
  // Native clients call one of these three.
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = readJson(data);
    if (isFramed && source === parent) receiveEvent(eventType, eventData);
  });
  handlers.reload_iframe = () => {
    post("iframe_will_reload");
    location.reload();
  };
  if (isFramed) post("iframe_ready", { reload_supported: true });

  followTheme();
  followInsets("safe_area", "--device");
  followInsets("content_safe_area", "--client");
  handlers.visibility_changed = ({ is_visible }) => {
    isMinimised = !is_visible;
    document.dispatchEvent(new Event("visibilitychange"));
  };
  post("web_app_ready");
  post("web_app_expand");
  // Or scrolling back through the rows would close the app.
  if (speaks(7, 7)) post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

function followTheme() {
  handlers.theme_changed = ({ theme_params }) => applyTheme((theme = theme_params ?? theme));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyTheme(theme));
  applyTheme(theme);
  post("web_app_request_theme");
}

/**
 * Keeps an area's insets in four CSS properties, such as `--device-top`.
 * @param {string} area
 * @param {string} prefix
 */
function followInsets(area, prefix) {
  handlers[`${area}_changed`] = (insets) => {
    for (const side of ["top", "right", "bottom", "left"]) {
      if (side in insets) root.style.setProperty(`${prefix}-${side}`, `${insets[side]}px`);
    }
  };
  post(`web_app_request_${area}`);
}

/** Whether the player can see the page. The document's `visibilitychange` tells of a change. */
export const isLooking = () => !document.hidden && !isMinimised;

/**
 * Uses the client's back button in place of the page's own, if it has one.
 * @param {() => void} goBack
 */
export function onBackButton(goBack) {
  handlers.back_button_pressed = goBack;
  root.classList.toggle("has-back-button", speaks(6, 1));
}

/** @param {boolean} isShown */
export function showBackButton(isShown) {
  if (speaks(6, 1)) post("web_app_setup_back_button", { is_visible: isShown });
}

export function vibrate() {
  if (speaks(6, 1)) post("web_app_trigger_haptic_feedback", { type: "selection_change" });
}

/**
 * Returns whether Telegram has taken the link.
 * @param {HTMLAnchorElement} link
 */
export function openInTelegram({ hostname, pathname, search }) {
  const isTaken = hostname === "t.me" && speaks(6, 1);
  if (isTaken) post("web_app_open_tg_link", { path_full: pathname + search });
  return isTaken;
}

/**
 * Asks the player to let the bot write to them, if it may not yet and the client can ask.
 * @returns {Promise<boolean>} Whether they refused. It never settles if they are asked again first.
 */
export async function askToWrite() {
  if (mayWrite || !speaks(6, 9)) return false;
  const { status } = await new Promise((resolve) => {
    handlers.write_access_requested = resolve;
    post("web_app_request_write_access");
  });
  mayWrite = status === "allowed";
  return !mayWrite;
}
