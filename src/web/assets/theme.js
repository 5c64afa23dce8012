// Telegram's colours, adjusted where they would be too faint to read.

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */

/** The least that WCAG asks of small text, and a margin for the tint of a card. */
const [CONTRAST, CONTRAST_ON_CARDS] = [4.6, 6.2];

/** @param {unknown} hex */
function parse(hex) {
  if (typeof hex !== "string" || !/^#[\da-f]{6}$/i.test(hex)) return undefined;
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** @param {Colour} colour */
const isDark = (colour) => luminance(colour) < 0.23;

/**
 * Moves a colour towards white or black until it stands out from `other`.
 * @param {Colour} colour
 * @param {Colour} other
 * @param {number} contrast
 */
function apart(colour, other, contrast) {
  const limit = isDark(other) ? 255 : 0;
  for (let step = 0; step < 40; step++) {
    const ratio = luminance(colour) / luminance(other);
    if (Math.max(ratio, 1 / ratio) >= contrast) break;
    colour = colour.map((value) => Math.round(value + (limit - value) * 0.06));
  }
  return colour;
}

/**
 * Without Telegram's colours, it follows the system's light or dark scheme.
 * @param {Record<string, unknown>} theme
 */
export function applyTheme(theme) {
  const root = document.documentElement;
  const [page, text] = [parse(theme.bg_color), parse(theme.text_color)];
  const dark = page && text ? isDark(page) : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.scheme = dark ? "dark" : "light";
  if (!page || !text) return;

  const [hint, button] = [parse(theme.hint_color), parse(theme.button_color)];
  const onButton = parse(theme.button_text_color) ?? [255, 255, 255];
  const colours = {
    page,
    text,
    muted: hint && apart(hint, page, CONTRAST_ON_CARDS),
    accent: button && apart(button, onButton, CONTRAST),
    "on-accent": button && onButton,
    bar: button,
  };
  for (const [name, colour] of Object.entries(colours)) {
    root.style.setProperty(`--${name}`, colour ? `rgb(${colour.join(" ")})` : null);
  }
}
