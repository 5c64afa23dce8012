import { expect, startDuel, test } from "./rig/index.js";
import { CODES } from "./rig/player.js";
import { launchFragment } from "./rig/telegram.js";

test("a solo game with notes, and what comes after it", async ({ signIn }) => {
  const ann = await signIn("Ann");
  await ann.checkScreen();
  await ann.button(/^Solo/).click();

  await ann.tap("01");
  await ann.page.keyboard.type("1");
  await expect(ann.slots).toHaveText(["0", "1", "", ""]);
  await expect(ann.key(1)).toBeDisabled();
  await expect(ann.button("Guess")).toBeDisabled();
  await ann.button("Erase").click();
  await ann.page.keyboard.press("Backspace");
  await ann.guess("0123");
  // One secret in 5,040 is found at once.
  while ((await ann.slots.count()) === 0) {
    await ann.button(/Play again/).click();
    await ann.guess("0123");
  }

  await ann.rows.getByRole("button", { name: "2" }).click();
  await expect(ann.key(2)).toHaveAccessibleName("2, ruled out");
  await ann.button("Notes").click();
  await ann.button("Place 2: 7").dblclick();
  await expect(ann.slots.nth(1)).toHaveAttribute("data-noted", "7");
  await ann.checkScreen();

  const laptop = await signIn("Ann", { colorScheme: "dark" });
  await laptop.button(/Your move/).click();
  await expect(laptop.key(2)).toHaveAccessibleName("2, ruled out");
  await expect(laptop.key(7)).toHaveAccessibleName("7, in the secret");
  await laptop.rows.getByRole("button", { name: "2" }).click();
  await expect(ann.rows.getByRole("button", { name: "2, in the secret" })).toBeVisible();
  await laptop.checkScreen();

  await ann.button("Keypad").click();
  await ann.button("Hint").click();
  await ann.page.getByRole("dialog").getByRole("button", { name: "Hint (costs a move)" }).click();
  await expect(ann.page.locator("#body")).toContainText("💡");
  await ann.solve();
  for (const player of [ann, laptop]) await expect(player.title).toContainText("Found in");
  await expect(ann.page.locator("#body")).toContainText("with 1 hint");
  await expect(ann.page.getByRole("link", { name: "Share" })).toHaveAttribute("href", /t\.me/);
  await ann.checkScreen();

  const moves = await ann.rows.count();
  await ann.button(/Review/).click();
  await expect(ann.page.locator(".move")).toHaveCount(moves);
  await ann.checkScreen();
  await ann.button("Back").click();
  await expect(ann.button(/Review/)).toBeVisible();
  for (const [screen, shows] of [
    ["History", "found"],
    ["My card", "1Solo game"],
    ["Leaderboards", "Ann"],
  ]) {
    await ann.button("Back").click();
    await ann.button(screen).click();
    await expect(ann.title).toHaveText(screen);
    await expect(ann.page.locator("#body")).toContainText(shows);
    await ann.checkScreen();
  }
});

test("a lesson and a puzzle, in Russian on a small phone", async ({ signIn }) => {
  const ann = await signIn("Ann", { locale: "ru", viewport: { width: 320, height: 568 } });
  await ann.button(/^Обучение/).click();
  await expect(ann.page.locator("#coach")).toBeVisible();
  await ann.checkScreen();
  await ann.button("Назад").click();
  await ann.page.locator("[data-ask=puzzle]").click();
  await ann.page.locator("#puzzle .primary").first().click();
  await expect(ann.page.locator("#clues")).toBeVisible();
  await expect(ann.page.locator("[data-mark]")).toHaveCount(0);
  await ann.button("Сдаться").click();
  await ann.checkScreen();
  await ann.button("Да, сдаюсь").click();
  await expect(ann.title).toHaveText("Игра окончена");
});

test("after 30 moves on a small phone, the keypad and the draft are in sight", async ({
  signIn,
}) => {
  const [ann] = await startDuel(signIn, "At once");
  await ann.page.setViewportSize({ width: 320, height: 568 });
  for (const code of CODES.slice(0, 30)) await ann.guess(code);
  await expect(ann.rows).toHaveCount(30);
  for (const part of [ann.button("Guess"), ann.key(1), ann.slots.last(), ann.rows.last()]) {
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
});

test("the coach speaks of the latest move", async ({ bot, newPlayer }) => {
  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment({ id: 1, first_name: "Ann", language_code: "en" }));
  await ann.button(/^Learn/).click();
  await expect(ann.slots).toHaveCount(4);
  const secret = bot.secret();
  const others = [..."0123456789"].filter((digit) => !secret.includes(digit));
  await ann.guess(others.slice(0, 4).join(""));
  await expect(ann.page.locator("#coach")).toContainText("360 numbers still fit");
  await ann.guess([...secret].reverse().join(""));
  await expect(ann.page.locator("#coach")).toContainText("9 numbers still fit");
});

test("a rated puzzle moves the rating, leads to the next, and shows on the card", async ({
  bot,
  newPlayer,
}) => {
  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment({ id: 1, first_name: "Ann", language_code: "en" }));
  await ann.doubleTap(ann.button(/^Puzzles/));
  await expect(ann.slots).toHaveCount(3);
  await ann.checkScreen();
  await ann.guess(bot.secret());
  await expect(ann.page.locator("#body")).toContainText(/750 → \d+ \(\+/);
  await ann.checkScreen();
  await ann.doubleTap(ann.button(/Next puzzle/));
  await expect(ann.title).toContainText("difficulty");
  await ann.button("Back").click();
  await ann.button("My card").click();
  await expect(ann.page.getByRole("img", { name: /^750 → / })).toBeVisible();
  await ann.checkScreen();
});
