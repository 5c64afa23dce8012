import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };
const GROUP = { id: -5 };

test("games begun in chats go on in the app", async ({ bot, telegram, newPlayer }) => {
  telegram.say(ANN, "/think");
  telegram.say(ANN, "/race 6", GROUP.id);
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("starts a race");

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

  await ann.button("Back").click();
  await ann.button(/Race/).click();
  await ann.guess("012345");
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("012345");
  telegram.say({ id: 2, first_name: "Bob" }, "/guess 456789", GROUP.id);
  await expect(ann.rows).toContainText(["Ann", "Bob"]);
  await ann.checkScreen();
});
