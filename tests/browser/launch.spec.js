import { Client } from "./rig/client.js";
import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };
const STALE = { age: 365 * 86_400 };

test("with no launch data, or stale data, the page asks to be reopened", async ({
  bot,
  newPlayer,
}) => {
  for (const fragment of ["", launchFragment(ANN, STALE)]) {
    const ann = await newPlayer();
    await ann.page.goto(bot.url + fragment);
    await expect(ann.title).toHaveText("Please reopen the app");
    await ann.checkScreen();
  }
});

test("launch data that is stale again after a reopening leads to the chat", async ({
  bot,
  newPlayer,
}) => {
  const { page } = await newPlayer();
  const reopen = async (options) => {
    const client = new Client(await page.context().newPage());
    return [await client.open(bot.url + launchFragment(ANN, options)), client];
  };
  await expect((await reopen(STALE))[0].title).toHaveText("Please reopen the app");

  const [ann, client] = await reopen(STALE);
  await expect(ann.title).toHaveText("The app can't open here");
  await ann.checkScreen();
  await ann.page.getByRole("link", { name: "Play in the chat" }).click();
  await expect.poll(() => client.all("web_app_open_tg_link")).toEqual([{ path_full: "/cow_bot" }]);

  // An opening that works wipes the slate.
  await expect((await reopen())[0].title).toHaveText("Bulls and Cows");
  await expect((await reopen(STALE))[0].title).toHaveText("Please reopen the app");
});

const TOO_OLD = {
  "lacks what the app calls": (page) =>
    page.addInitScript(() => delete Element.prototype.replaceChildren),
  "can't read the modules": (page) =>
    page.route("**/board.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "class { syntax of the future }" }),
    ),
};

for (const [name, age] of Object.entries(TOO_OLD)) {
  test(`a browser that ${name} is pointed to the chat`, async ({ bot, page }) => {
    await age(page);
    await page.goto(bot.url + launchFragment(ANN));
    await expect(page.locator("h1")).toHaveText("The app can't open here");
    await expect(page.getByRole("link")).toHaveAttribute("href", "https://t.me/cow_bot");
  });
}

test("a game is played without what iOS 15.0 and WebView 86 lack", async ({ bot, newPlayer }) => {
  const ann = await newPlayer();
  await ann.page.addInitScript(() => {
    const { prototype: dialog } = HTMLDialogElement;
    for (const name of ["showModal", "show", "close", "open"]) delete dialog[name];
    delete window.HTMLDialogElement;
    delete Array.prototype.at;
    delete Object.hasOwn;
  });
  await ann.page.goto(bot.url + launchFragment(ANN));
  await ann.button("6 digits").click();
  await ann.button(/^Solo/).click();
  await ann.guess("012345");
  await ann.button("Give up").click();
  await ann.button("Cancel").click();
  await expect(ann.button("Yes, give up")).toBeHidden();
  await ann.button("Give up").click();
  await ann.button("Yes, give up").click();
  await expect(ann.page.locator("[data-over]")).toBeVisible();
});

test("a client with no back button leaves the page its own", async ({ bot, newPlayer }) => {
  const client = new Client((await newPlayer()).page);
  const ann = await client.open(bot.url + launchFragment(ANN, { version: "6.0" }));
  await ann.button("History").click();
  await ann.button("Back").click();
  await expect(ann.title).toHaveText("Bulls and Cows");
  expect(client.all("web_app_ready")).toHaveLength(1);
  expect(client.all("web_app_setup_back_button")).toEqual([]);
});

test("the first load is under 60 KB, all of it from the bot", async ({ bot, newPlayer }) => {
  const { page } = await newPlayer();
  await new Client(page).open(bot.url + launchFragment(ANN));
  await expect(page.locator("[data-home]")).toBeVisible();
  const loaded = await page.evaluate(() =>
    performance.getEntries().flatMap((entry) => ("transferSize" in entry ? entry.toJSON() : [])),
  );
  expect(loaded.filter(({ name }) => !name.startsWith(bot.url))).toEqual([]);
  const bytes = loaded.reduce((sum, entry) => sum + entry.transferSize, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(60_000);
});
