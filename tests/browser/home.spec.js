import { expect, startDuel, test } from "./rig/index.js";

test("the home screen shows a challenge as it comes, and keeps an open dialog", async ({
  signIn,
}) => {
  const [ann, bob] = await startDuel(signIn, "At once");
  await ann.guess("5601");
  await ann.button("Give up").click();
  await ann.button("Yes, give up").click();
  await expect(bob.title).toContainText("You win");
  await bob.button("Back").click();
  await bob.button("5 digits").click();
  await bob.button(/^Duel/).click();
  await expect(bob.page.locator("#duel-length [aria-pressed=true]")).toHaveText("5 digits");
  await bob.button("Manual").click();

  await ann.button(/Rematch/).click();
  await expect(bob.page.locator("#live")).toContainText("Ann");
  await expect(bob.button("Manual")).toHaveAttribute("aria-pressed", "true");
  await bob.button("Cancel").click();
  await bob.button(/Ann.*Your move/).click();
  await expect(bob.page.locator("#body")).toContainText("wants a rematch");
  await bob.checkScreen();
  await bob.button("✅ Accept").click();
  await expect(ann.status).toContainText("Choose your secret");
});

test("a link to a game that is gone leads home, and says why", async ({ local, signIn }) => {
  const ann = await signIn("Ann");
  await ann.page.goto(`${local.url}?game=1`);
  await expect(ann.page.locator("[data-home]")).toBeVisible();
  await expect(ann.page.locator("#toast")).toContainText("That game is over");
});
