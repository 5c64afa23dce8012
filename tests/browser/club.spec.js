import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const PLAYERS = ["Ann", "Bob", "Cleo", "Dan"].map((first_name, index) => ({
  id: index + 1,
  first_name,
  language_code: "en",
}));
const [ANN] = PLAYERS;
const GROUP = { id: -5 };

test("a tournament's table follows its rounds, and leads to the player's duel", async ({
  bot,
  telegram,
  newPlayer,
}) => {
  for (const player of PLAYERS) telegram.say(player, "/start");
  telegram.say(ANN, "/tournament", GROUP.id);
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("signing up");
  for (const player of PLAYERS) telegram.press(player, "✅", GROUP.id);

  const ann = await newPlayer();
  await expect.poll(() => telegram.chatWith(GROUP)).toContain("Dan");
  await ann.page.goto(bot.url + launchFragment(ANN));
  await ann.button(/Tournament/).click();
  await expect(ann.page.getByRole("listitem")).toHaveCount(4);
  await ann.checkScreen();

  telegram.press(ANN, "▶️", GROUP.id);
  await expect(ann.page.locator("#live")).toContainText("round 1 of 3");
  await ann.checkScreen();
  await ann.doubleTap(ann.button("Go to your duel"));
  await ann.setSecret("1234");

  // The result leads to the table again, and Back must not pass it twice.
  await ann.button("Give up").click();
  await ann.button("Yes, give up").click();
  await ann.doubleTap(ann.button(/Tournament/));
  await expect(ann.page.locator("#live")).toContainText("round 1 of 3");
  await ann.button("Back").click();
  await expect(ann.page.locator("[data-home]")).toBeVisible();
});

test("a stranger to a private bot is told so, and not left loading", async ({ bot, newPlayer }) => {
  await bot.kill();
  bot.env.BULLS_ALLOWED_GROUPS = String(GROUP.id);
  await bot.start();
  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment(ANN));
  await expect(ann.page.locator("main")).toContainText("private");
  await ann.checkScreen();
});
