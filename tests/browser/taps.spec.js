// A double tap must do what one tap does.

import { expect, inOrder, startDuel, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };

test("in a solo game: starting, a hint, giving up, and playing again", async ({ signIn }) => {
  const ann = await signIn("Ann");
  await ann.doubleTap(ann.button("6 digits"));
  await ann.doubleTap(ann.button(/^Solo/));
  await ann.tap("012345");
  await ann.doubleTap(ann.button(/^Hint/));
  await ann.doubleTap(ann.page.getByRole("dialog").getByRole("button", { name: /Hint/ }));
  await expect(ann.page.locator("#body")).toContainText("💡");
  await expect(ann.rows).toHaveCount(0);

  await ann.doubleTap(ann.button("Notes"));
  await ann.doubleTap(ann.button("Keypad"));
  await ann.doubleTap(ann.button("Give up"));
  await ann.doubleTap(ann.button("Cancel"));
  await expect(ann.slots).toHaveText([..."012345"]);
  await ann.doubleTap(ann.button("Guess"));
  await ann.button("Give up").click();
  await ann.doubleTap(ann.button("Yes, give up"));
  await ann.doubleTap(ann.button(/Review/));
  await ann.doubleTap(ann.button("Back"));
  await ann.doubleTap(ann.button(/Play again/));
  await expect(ann.slots).toHaveCount(6);
  await expect(ann.rows).toHaveCount(0);
});

test("on the home screen: every way out, and the way back", async ({ signIn }) => {
  const ann = await signIn("Ann");
  const home = ann.page.locator("[data-home]");
  const ways = [/^Daily/, /^Learn/, /Your move/, "History", "My card", "Leaderboards"];
  for (const way of ways) {
    await ann.doubleTap(ann.button(way).first());
    await expect(home).toBeHidden();
    await ann.doubleTap(ann.button("Back"));
    await expect(home).toBeVisible();
  }
  await ann.doubleTap(ann.page.locator("[data-ask=puzzle]"));
  await ann.doubleTap(ann.page.locator("#puzzle [data-start]").first());
  await expect(ann.page.locator("#clues")).toBeVisible();
  await ann.button("Back").click();
  for (const opponent of ["A friend, by link", "Anyone who is waiting"]) {
    await ann.doubleTap(ann.button(/^Duel/));
    await ann.doubleTap(ann.button(opponent));
    await ann.doubleTap(ann.button("❌ Cancel"));
    await ann.doubleTap(ann.button("Home"));
    await expect(home).toBeVisible();
  }
});

test("in a manual duel: the secret, an answer, its correction, the end and a rematch", async ({
  signIn,
}) => {
  const players = await startDuel(signIn, "Manual");
  const [first, second] = await inOrder(players);
  await first.guess([...second.secret].reverse().join(""));
  await second.doubleTap(second.button("bulls: 1, cows: 1"));
  await second.doubleTap(second.page.getByText("✏️ Correct the answer", { exact: true }));
  await expect(first.rows).toContainText(["1🐂 1🐄"]);
  await second.doubleTap(second.button("bulls: 0, cows: 4"));
  await expect(first.rows).toContainText(["0🐂 4🐄"]);
  await first.tap(second.secret);
  await first.doubleTap(first.button(/Claim/));
  await first.doubleTap(first.button("Claim"));

  await second.tap(first.secret);
  await second.doubleTap(second.button("Guess"));
  await expect(second.title).toContainText("You win");
  await second.doubleTap(second.button(/Rematch/));
  await expect(second.page.locator("#body")).toContainText("The rematch is offered");
  await first.button("Back").click();
  await first.button(/Your move/).click();
  await first.doubleTap(first.button("✅ Accept"));
  await second.setSecret("1234");
  await first.tap("5678");
  await first.doubleTap(first.button("Set the secret"));
});

test("the bot's next guess isn't answered unseen", async ({ bot, telegram, newPlayer }) => {
  telegram.say(ANN, "/think");
  await expect.poll(() => telegram.appButton(ANN)).toBeDefined();
  const ann = await newPlayer();
  await ann.page.goto(bot.url + launchFragment(ANN));
  await ann.button(/Bot guesses/).click();
  for (const answer of ["bulls: 0, cows: 1", "bulls: 0, cows: 2"]) {
    await ann.doubleTap(ann.button(answer));
  }
  await expect(ann.rows).toHaveCount(2);
  await ann.doubleTap(ann.button("Take back"));
  await expect(ann.rows).toHaveCount(1);

  await ann.button("Back").click();
  await ann.button(/^Duel/).click();
  await ann.button("Manual").click();
  await ann.doubleTap(ann.button("Easy"));
  await ann.tap("1234");
  await ann.doubleTap(ann.button("Set the secret"));
  await expect(ann.button("My secret")).toBeVisible();
  await expect(ann.rows).toHaveCount(0);
});

test("fast typing works, straight after a guess and while the opponent moves", async ({
  signIn,
}) => {
  const [ann, bob] = await startDuel(signIn, "At once");
  await expect(ann.button("Guess")).not.toHaveAttribute("data-new");
  await ann.key(1).click({ trial: true });
  const touch = async (...controls) => {
    for (const control of controls) await ann.page.touchscreen.tap(...(await ann.middle(control)));
  };
  const keys = (digits) => [...digits].map((digit) => ann.key(digit));
  await touch(...keys("5601"), ann.button("Guess"));
  await ann.rows.waitFor();
  await touch(...keys("9876"), ann.button("Erase"), ann.button("Erase"));
  await bob.guess("9012");
  await touch(...keys("01"), ann.button("Guess"));
  await expect(ann.rows).toContainText(["5601", "9801"]);
});
