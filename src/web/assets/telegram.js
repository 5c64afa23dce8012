// What Telegram gives the page. All that the app needs is in the URL; Telegram's script adds the
// back button and haptics, and is loaded last because many players can't reach it.

import { applyTheme } from "./theme.js";

/**
 * @typedef {object} WebApp
 * @property {() => void} ready
 * @property {() => void} expand
 * @property {(version: string) => boolean} isVersionAtLeast
 * @property {() => void} disableVerticalSwipes
 * @property {(url: string) => void} openTelegramLink
 * @property {(event: string, handler: () => void) => void} onEvent
 * @property {Record<string, string>} themeParams
 * @property {{ show(): void, hide(): void, onClick(handler: () => void): void }} BackButton
 * @property {{ selectionChanged(): void }} HapticFeedback
 */

const fragment = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);

export const launchData = fragment.get("tgWebAppData");

/** The token of the game that the app was opened for. */
export const launchGame = [
  query.get("game"),
  new URLSearchParams(launchData ?? "").get("start_param"),
  query.get("tgWebAppStartParam"),
].find((token) => token && /^[\da-f_]+$/i.test(token));

/** @type {WebApp | undefined} */
let webApp;
let canGoBack = false;

export function followTheme() {
  const apply = () => applyTheme(webApp?.themeParams ?? launchTheme());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
  apply();
}

function launchTheme() {
  try {
    return JSON.parse(fragment.get("tgWebAppThemeParams") ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {() => void} goBack */
export function loadTelegramScript(goBack) {
  if (!launchData) return;
  const script = document.createElement("script");
  script.src = "https://telegram.org/js/telegram-web-app.js";
  script.onload = () => {
    const loaded = /** @type {{ Telegram?: { WebApp: WebApp } }} */ (window).Telegram?.WebApp;
    loaded?.ready();
    loaded?.expand();
    if (!loaded?.isVersionAtLeast("6.1")) return;
    webApp = loaded;
    // Or scrolling back through the rows would close the app.
    if (loaded.isVersionAtLeast("7.7")) loaded.disableVerticalSwipes();
    loaded.onEvent("themeChanged", () => applyTheme(loaded.themeParams));
    loaded.BackButton.onClick(goBack);
    document.documentElement.classList.add("has-back-button");
    showBackButton(canGoBack);
  };
  // A script that hangs would hold up the page's load, and Telegram's spinner with it.
  const add = () => document.head.append(script);
  if (document.readyState === "complete") add();
  else addEventListener("load", add);
}

/** @param {boolean} isShown */
export function showBackButton(isShown) {
  canGoBack = isShown;
  webApp?.BackButton[isShown ? "show" : "hide"]();
}

export const vibrate = () => webApp?.HapticFeedback.selectionChanged();

/**
 * Returns whether Telegram has taken the link.
 * @param {string} url
 */
export function openInTelegram(url) {
  webApp?.openTelegramLink(url);
  return webApp !== undefined;
}
