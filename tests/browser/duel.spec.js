import { expect, inOrder, startDuel, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

test("two pages duel with manual answers, and then again", async ({ signIn }) => {
  const players = await startDuel(signIn, "Manual");
  const [first, second] = await inOrder(players);
  expect(await first.page.content()).not.toContain(`>${second.secret}<`);
  await expect(first.page.getByRole("timer")).toHaveText(/^\d+:\d\d$/);

  await first.guess([...second.secret].reverse().join(""));
  await expect(first.status).toContainText("to answer");
  await expect(second.page.locator(".compare .row").first()).toHaveText(second.secret);
  // The clock runs only once the page has acknowledged the guess.
  await expect(second.page.getByRole("timer")).toHaveAttribute("data-left");
  await second.checkScreen();
  await second.button("bulls: 1, cows: 1").click();
  await expect(first.rows).toContainText(["1🐂 1🐄"]);
  await second.page.getByText("✏️ Correct the answer", { exact: true }).click();
  await second.button("bulls: 0, cows: 4").click();
  await expect(first.rows).toContainText(["0🐂 4🐄"]);
  await first.checkScreen();
  await first.guess(second.secret);

  await expect(second.page.locator("#coach")).toContainText("To beat: 2 moves");
  await second.tap(first.secret);
  await second.button(/Claim/).click();
  await expect(second.page.getByRole("dialog")).toContainText(first.secret);
  await second.button("Claim").click();
  await expect(second.title).toContainText("You win");
  await expect(first.title).toHaveText("You lose");
  await first.checkScreen();

  await first.button(/Rematch/).click();
  await expect(first.page.locator("#body")).toContainText("The rematch is offered");
  await second.button(/Rematch/).click();
  for (const player of players) await expect(player.status).toContainText("Choose your secret");
});

test("a page duels someone in the chat", async ({ bot, telegram, newPlayer }) => {
  const annsAccount = { id: 1, first_name: "Ann", language_code: "en" };
  const bob = { id: 2, first_name: "<i>Bob</i>", language_code: "en" };
  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment(annsAccount));
  await ann.button(/^Duel/).click();
  await ann.button("At once").click();
  await ann.button("A friend, by link").click();
  const link = new URL(await ann.page.locator(".link").innerText());
  await ann.checkScreen();

  telegram.say(bob, `/start ${link.searchParams.get("start")}`);
  await expect(ann.title).toContainText("<i>Bob</i>");
  await ann.setSecret("1234");
  telegram.say(bob, "5678");
  await expect(ann.button("Guess")).toBeVisible();
  await ann.tap("56");
  telegram.say(bob, "1243");
  await expect.poll(() => telegram.chatWith(bob)).toMatch(/1243\s+2🐂 2🐄/);
  await ann.page.locator("#rival summary").click();
  await expect(ann.page.locator("#rival .played")).toContainText(["2🐂 2🐄"]);
  await expect(ann.slots).toHaveText(["5", "6", "", ""]);
  await ann.guess("78");
  await expect(ann.title).toContainText("You win");
  await expect(ann.page.locator("#body")).toContainText("<i>Bob</i>");
  await expect.poll(() => telegram.chatWith(bob)).toContain("🏆 Ann");
});

test("the bot's moves arrive as it makes them", async ({ signIn }) => {
  const ann = await signIn("Ann");
  await ann.button(/^Duel/).click();
  await ann.button("At once").click();
  await ann.button("Easy").click();
  await ann.button(/Random/).click();
  await expect(ann.page.locator(".slot[data-digit]")).toHaveCount(4);
  await ann.button("Set the secret").click();
  await expect(ann.button("My secret")).toBeVisible();
  await ann.guess("0123");
  // Either may hit at once, and then the result shows the rows.
  await expect(ann.page.locator("#rival .played, [data-over] .played").first()).toBeAttached();
});

test("while an answer is awaited, the keypad types nothing", async ({ signIn }) => {
  const players = await startDuel(signIn, "Manual");
  const [first, second] = await inOrder(players);
  await first.guess("9012");
  await expect(first.status).toContainText("to answer");
  await expect(first.key(3)).toBeDisabled();
  await first.key(3).click({ force: true });
  await first.page.keyboard.type("4");
  await second.button("bulls: 0, cows: 2").click();
  await expect(first.slots).toHaveText(["", "", "", ""]);
  await expect(first.key(3)).toBeEnabled();
});
