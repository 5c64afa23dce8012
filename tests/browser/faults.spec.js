import { expect, startDuel, test } from "./rig/index.js";

test("a restart in mid-game loses no move, draft or note", async ({ local, signIn }) => {
  const [ann, bob] = await startDuel(signIn, "At once");
  await ann.guess("5601");
  await ann.tap("56");

  await local.kill();
  await expect(ann.offline).toHaveText(/No connection/);
  await expect(ann.offline).toBeVisible();
  // With no server at all, so these can't be waiting for one.
  await ann.tap("7");
  await ann.rows.getByRole("button", { name: "0" }).click();
  await expect(ann.key(0)).toHaveAccessibleName("0, ruled out");
  await bob.tap("1243");
  await bob.button("Guess").click();
  await ann.checkScreen();

  await local.start();
  await expect(bob.rows).toContainText(["2🐂 2🐄"]);
  await expect(ann.page.locator("#rival")).toContainText("on move 2");
  await expect(ann.offline).toBeHidden();
  await expect(ann.page.locator(".screen")).toHaveAttribute("data-notes", /^x\./);

  await ann.page.reload();
  await expect(ann.slots).toHaveText(["5", "6", "7", ""]);
  await expect(ann.key(0)).toHaveAccessibleName("0, ruled out");
  await expect(ann.rows).toHaveCount(1);
});

test("a move whose reply is lost is made once, and a refusal is shown", async ({ signIn }) => {
  const [ann] = await startDuel(signIn, "At once");
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await ann.page.route("**/move", loseReply, { times: 1 });
  await ann.guess("5601");
  await expect(ann.rows).toHaveCount(1);
  await expect(ann.page.locator("#toast")).toBeEmpty();

  await ann.tap("5601");
  await ann.button("Guess").click();
  await expect(ann.page.locator("#toast")).toContainText("5601 was move 1");
  await expect(ann.slots).toHaveText(["5", "6", "0", "1"]);
});
