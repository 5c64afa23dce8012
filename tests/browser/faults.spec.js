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

test("a refusal doesn't stay over the next screen", async ({ signIn }) => {
  const [ann] = await startDuel(signIn, "At once");
  await ann.guess("5601");
  await ann.tap("5601");
  await ann.button("Guess").click();
  await expect(ann.toast).toContainText("5601 was move 1");
  await ann.button("Back").click();
  await ann.page.locator("[data-home]").waitFor();
  // Read at once, since a toast also goes by itself.
  expect(await ann.toast.innerText()).toBe("");
});

test("a start and a rematch are retried with the same key", async ({ signIn }) => {
  const ann = await signIn("Ann");
  const keysOf = async (path, button) => {
    const keys = [];
    await ann.page.route(path, (route) => {
      keys.push(new URLSearchParams(route.request().postData()).get("key"));
      return keys.length === 1 ? route.abort() : route.continue();
    });
    await button.click();
    await expect(ann.slots).toHaveCount(4);
    expect(keys).toEqual([expect.stringMatching(/^\w{1,32}$/), keys[0]]);
    return keys[0];
  };
  const first = await keysOf("**/start", ann.button(/^Solo/));
  await ann.solve();
  expect(await keysOf("**/move", ann.button(/Play again/))).not.toBe(first);
});

test("the clock stands while the server is away", async ({ local, signIn }) => {
  const [ann] = await startDuel(signIn, "At once");
  const clock = ann.page.getByRole("timer");
  await expect(clock).toHaveAttribute("data-left");
  await local.kill();
  await expect(ann.offline).toBeVisible();
  const shown = await clock.innerText();
  await ann.page.waitForTimeout(2200);
  expect(await clock.innerText()).toBe(shown);

  await local.start();
  await expect(ann.offline).toBeHidden();
  await expect(clock).not.toHaveText(await clock.innerText());
});

test("the page says that the bot is unavailable or slow, and goes on by itself", async ({
  signIn,
}) => {
  const ann = await signIn("Ann");
  const unavailable = (route) => route.fulfill({ status: 503 });
  const whileUnavailable = async (act) => {
    await ann.page.route("**/api/**", unavailable);
    await act();
    await expect(ann.offline).toHaveText("The bot is unavailable. Trying again…");
    await expect(ann.offline).toBeVisible();
    await ann.page.unroute("**/api/**", unavailable);
    await expect(ann.offline).toBeHidden();
  };
  await whileUnavailable(() => ann.page.reload());
  await ann.button("6 digits").click();
  await whileUnavailable(() => ann.button(/^Solo/).click());
  await ann.tap("012345");
  await whileUnavailable(() => ann.button("Guess").click());
  await expect(ann.rows).toHaveCount(1);

  await ann.page.route("**/api/home", async (route) => {
    await expect(ann.offline).toHaveText("Still waiting for the bot…");
    await route.continue();
  });
  await ann.button("Back").click();
  await expect(ann.page.locator("[data-home]")).toBeVisible();
  await expect(ann.offline).toBeHidden();
});
