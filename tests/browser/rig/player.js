// A person at one page of the app.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export class Player {
  constructor(page) {
    this.page = page;
    this.title = page.locator("h1");
    this.status = page.locator("#status");
    this.rows = page.locator("#body .played");
    this.slots = page.locator(".slot");
    this.offline = page.locator("#offline");
    this.toast = page.locator("#toast");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  key(digit) {
    return this.page.locator(`[data-key="${digit}"]`);
  }

  async tap(digits) {
    for (const digit of digits) await this.key(digit).click();
  }

  async middle(control) {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /**
   * Taps a control, and the same spot 200 ms after the page has answered. Fails if the second tap
   * presses anything. The page's time is held, so that a busy machine can't stretch the gap.
   */
  async doubleTap(control) {
    const { page } = this;
    await control.click({ trial: true });
    const spot = await this.middle(control);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    const main = page.locator("main");
    const before = await main.innerHTML();
    await page.touchscreen.tap(...spot);
    await expect.poll(() => main.innerHTML()).not.toBe(before);
    await expect(main).not.toHaveAttribute("aria-busy");

    await page.clock.runFor(200);
    const dialogs = await page.locator("dialog[open]").count();
    await page.evaluate(() => {
      window.pressed = undefined;
      const live = ':is(button, a, summary):not([aria-disabled="true"], [aria-pressed="true"])';
      const record = ({ target }) => (window.pressed = target.closest(live)?.outerHTML);
      addEventListener("click", record, { capture: true, once: true });
    });
    await page.touchscreen.tap(...spot);
    expect(await page.evaluate(() => window.pressed), "the second tap").toBeUndefined();
    await expect(page.locator("dialog[open]")).toHaveCount(dialogs);
    await page.clock.resume();
  }

  async setSecret(code) {
    await expect(this.status).toContainText("Choose your secret");
    await this.tap(code);
    await this.button("Set the secret").click();
    await expect(this.button("My secret")).toBeVisible();
  }

  /** Types a guess on the hardware keyboard, and waits until it is taken. */
  async guess(code) {
    await expect(this.page.locator("main:not([aria-busy]) [data-ready]")).toBeVisible();
    await this.page.keyboard.type(code);
    await this.page.keyboard.press("Enter");
    await expect(this.page.locator(".slot[data-digit], [aria-busy]")).toHaveCount(0);
  }

  /** Guesses numbers that fit all the rows, until one is right. */
  async solve() {
    while ((await this.slots.count()) > 0) {
      const rows = await this.rows.evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll(".tile, .answer")].map((cell) => cell.innerText),
        ),
      );
      const fits = (code) => rows.every((row) => answer(code, row.slice(0, 4)) === row[4]);
      await this.guess(CODES.find(fits));
    }
  }

  /** Fails on a serious fault of accessibility, or a screen wider than the window. */
  async checkScreen() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(serious.flatMap(({ nodes }) => nodes.map((n) => n.html + n.failureSummary))).toEqual([]);
    const overflows = (part) => part.scrollWidth > part.clientWidth;
    for (const part of await this.page.locator("html, .screen, dialog[open] > div").all()) {
      expect(await part.evaluate(overflows), `${part} is too wide`).toBe(false);
    }
  }
}

export const CODES = Array.from({ length: 10_000 }, (_, n) => String(n).padStart(4, "0")).filter(
  (code) => new Set(code).size === 4,
);

function answer(secret, guess) {
  const bulls = guess.filter((digit, place) => secret[place] === digit).length;
  return `${bulls}🐂 ${guess.filter((digit) => secret.includes(digit)).length - bulls}🐄`;
}
