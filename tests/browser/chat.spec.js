import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };
const BOB = { id: 2, first_name: "Bob" };
const GROUP = { id: -5 };

test("games begun in chats go on in the app", async ({ bot, telegram, newPlayer }) => {
  telegram.say(ANN, "/think");
  await expect.poll(() => telegram.chatWith(ANN)).toContain("Think of a number");

  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment(ANN));
  await ann.button(/Bot guesses/).click();
  await ann.button("bulls: 0, cows: 1").click();
  await expect(ann.rows).toContainText(["0🐂 1🐄"]);
  await expect(ann.button("Take back")).toBeVisible();
  await ann.checkScreen();
  await ann.button("Take back").click();
  await expect(ann.rows).toHaveCount(0);
  await ann.button("bulls: 4, cows: 0").click();
  await expect(ann.title).toContainText("Found in 1 move");
});

test("a page races against the chat", async ({ bot, telegram, newPlayer }) => {
  telegram.say(BOB, "/race", GROUP.id);
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("starts a race");
  const [bobs, anns] = bot.raceSecrets();
  const miss = (secret) => [...secret].reverse().join("");
  const buttons = telegram.sent.at(-1).reply_markup.inline_keyboard.flat();
  const token = new URL(buttons.at(-1).url).searchParams.get("startapp");

  const ann = await newPlayer();
  await ann.page.goto(`${bot.url}?game=${token}${launchFragment(ANN)}`);
  await expect(ann.page.locator("#coach")).toContainText("Your first guess joins");
  await ann.checkScreen();
  const keyIn = (code) => [...code, "✅"].forEach((key) => telegram.press(BOB, key, GROUP.id));
  keyIn(miss(bobs));
  const standings = ann.page.locator("#rival");
  await expect(standings).toContainText(`Bob: 1. ${miss(bobs)}`);
  await expect(ann.rows).toHaveCount(0);

  // Another's move leaves her draft alone.
  await ann.tap(anns.slice(0, 2));
  keyIn(bobs);
  await expect(standings).toContainText("found: 1 of 1");
  await ann.checkScreen();
  await ann.guess(anns.slice(2));
  await expect(ann.page.locator("#coach")).toContainText("Everyone has finished");
  await ann.checkScreen();

  await expect(ann.title).toContainText("You win", { timeout: 40_000 });
  await expect(ann.page.locator("#coach")).toContainText("2. Bob: 2 moves");
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("🏆 Ann");
  await ann.checkScreen();
});
