// The fixtures: `play --web`, the bot with a fake Telegram, and pages of either.

import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { Program, freeAddress } from "./program.js";
import { TOKEN, Telegram } from "./telegram.js";

export { expect };

async function run(program, use) {
  await program.start();
  await use(program);
  await program.remove();
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  local: async ({}, use) => {
    const address = await freeAddress();
    await run(new Program(address, ["play", "--web", "--listen", address, "--save", "a.db"]), use);
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  telegram: async ({}, use) => {
    const telegram = new Telegram();
    await telegram.start();
    await use(telegram);
    telegram.stop();
  },

  bot: async ({ telegram }, use) => {
    const address = await freeAddress();
    const env = {
      TELOXIDE_API_URL: telegram.url,
      TELOXIDE_TOKEN: TOKEN,
      BULLS_FLOOD_LIMITS: "off",
      BULLS_APP_URL: "https://app.example.com/",
      BULLS_APP_LISTEN: address,
    };
    await run(new Program(address, [], env), use);
  },

  /** Opens a page on a device of its own. A script error or a breach of the policy fails the test. */
  newPlayer: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      const page = await contexts.at(-1).newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => {
        if (line.text().includes("Content Security Policy")) faults.push(line.text());
      });
      return new Player(page);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  signIn: async ({ local, newPlayer }, use) => {
    await use(async (name, options) => {
      const player = await newPlayer(options);
      await player.page.goto(local.url);
      await player.button(name).click();
      await expect(player.page.locator("[data-home]")).toContainText(name);
      return player;
    });
  },
});

/** Two pages meet in the queue, and set their secrets. */
export async function startDuel(signIn, mode) {
  const [ann, bob] = [await signIn("Ann"), await signIn("Bob", { colorScheme: "dark" })];
  for (const player of [ann, bob]) {
    await player.button(/^Duel/).click();
    await player.button(mode).click();
    await player.button("1 h").click();
    await player.button("Anyone who is waiting").click();
    await expect(player.page.locator("[data-game]")).toBeVisible();
  }
  Object.assign(ann, { secret: "1234" });
  Object.assign(bob, { secret: "5678" });
  await ann.setSecret(ann.secret);
  await bob.setSecret(bob.secret);
  await expect(ann.status).not.toContainText("Your secret is set");
  return [ann, bob];
}

/** The duelist who guesses first, and then the other. */
export async function inOrder(players) {
  return (await players[0].button("Guess").count()) > 0 ? players : [players[1], players[0]];
}
