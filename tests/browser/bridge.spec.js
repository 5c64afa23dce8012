import { readFileSync } from "node:fs";
import { Client } from "./rig/client.js";
import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };
const BOB = { id: 2, first_name: "Bob", language_code: "en" };

const CLIENTS = {
  "a native proxy": undefined,
  "a frame of Web A": "https://web.telegram.org",
  "a frame of Web K": "https://webk.telegram.org",
};

/** Its hint and button colours are too faint as they come. */
const THEME = {
  bg_color: "#212d3b",
  text_color: "#ffffff",
  hint_color: "#7d8b99",
  button_color: "#50a8eb",
  button_text_color: "#ffffff",
};

/** What a client sends. Both the app and Telegram's own script are given these. */
const EVENTS = {
  light: ["theme_changed", { theme_params: { bg_color: "#ffffff", text_color: "#000000" } }],
  device: ["safe_area_changed", { top: 20, right: 30, bottom: 34, left: 40 }],
  controls: ["content_safe_area_changed", { top: 46, right: 0, bottom: 10, left: 0 }],
  minimise: ["visibility_changed", { is_visible: false }],
  restore: ["visibility_changed", { is_visible: true }],
  back: ["back_button_pressed"],
  allow: ["write_access_requested", { status: "allowed" }],
  refuse: ["write_access_requested", { status: "cancelled" }],
};

/** Has Telegram's script do all that the app does, and read `EVENTS`. Returns what it sent. */
async function runTelegramsScript(client, url, link) {
  const script = readFileSync("node_modules/@twa-dev/sdk/dist/telegram-web-apps.js", "utf8");
  await client.page.route(`${url}reference`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<script>${script}</script>` }),
  );
  const { page } = await client.open(`${url}reference${launchFragment(ANN)}`);
  await page.evaluate((link) => {
    const app = window.Telegram.WebApp;
    app.ready();
    app.expand();
    app.disableVerticalSwipes();
    app.BackButton.show().hide();
    app.BackButton.onClick(() => (window.wentBack = true));
    app.HapticFeedback.selectionChanged();
    app.openTelegramLink(link);
    app.requestWriteAccess((isAllowed) => (window.mayWrite = isAllowed));
  }, link);
  for (const name of ["light", "device", "controls", "minimise", "back", "allow"]) {
    await client.send(...EVENTS[name]);
  }
  const read = () => {
    const { themeParams, safeAreaInset, contentSafeAreaInset, isActive } = window.Telegram.WebApp;
    const flags = [isActive, window.wentBack, window.mayWrite];
    return [themeParams.bg_color, safeAreaInset, contentSafeAreaInset, ...flags];
  };
  await expect
    .poll(() => page.evaluate(read))
    .toEqual(["#ffffff", EVENTS.device[1], EVENTS.controls[1], false, true, true]);
  return client.posted;
}

for (const [name, origin] of Object.entries(CLIENTS)) {
  test(`under ${name}, the bridge speaks as Telegram's script does`, async ({
    bot,
    telegram,
    newPlayer,
  }) => {
    telegram.say(ANN, "/new 5");
    await expect.poll(() => telegram.appButton(ANN)).toBeDefined();
    const { search } = new URL(telegram.appButton(ANN));
    const client = new Client((await newPlayer()).page, origin);
    const ann = await client.open(bot.url + search + launchFragment(ANN, { theme: THEME }));
    const body = ann.page.locator("body");
    await expect(ann.slots).toHaveCount(5);
    await expect(body).toHaveCSS("background-color", "rgb(33, 45, 59)");
    await expect(ann.button("Back")).toBeHidden();
    await ann.tap("12345");
    if (!origin) await ann.checkScreen();

    await client.send(...EVENTS.light);
    await expect(body).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await client.send(...EVENTS.device);
    await client.send(...EVENTS.controls);
    const expectInSafeArea = async (part) => {
      const { x, y, width, height } = await part.boundingBox();
      const margins = [y - 66, 375 - 30 - x - width, 667 - 44 - y - height, x - 40];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    };
    await expect(() => expectInSafeArea(ann.page.locator(".screen"))).toPass();

    await client.send(...EVENTS.back);
    await expect(ann.button(/Solo.*Your move/)).toBeVisible();
    await ann.button(/^Duel/).click();
    await expectInSafeArea(ann.button("Cancel"));
    await ann.button("A friend, by link").click();
    await expect.poll(() => client.all("web_app_request_write_access")).toHaveLength(1);
    await client.send(...EVENTS.allow);
    const link = ann.page.getByRole("link");
    await link.click();
    await expect.poll(() => client.all("web_app_open_tg_link")).toHaveLength(1);

    const reference = new Client((await newPlayer()).page, origin);
    const theirs = await runTelegramsScript(reference, bot.url, await link.getAttribute("href"));
    const unneeded = /^web_app_(set_\w+_color|request_viewport|setup_(main|secondary)_button)$/;
    const distinct = (events) =>
      new Set(events.filter(([type]) => !unneeded.test(type)).map((it) => JSON.stringify(it)));
    expect(distinct(client.posted)).toEqual(distinct(theirs));
  });

  test(`under ${name}, a minimised app isn't looking, so the chat speaks`, async ({
    bot,
    telegram,
    newPlayer,
  }) => {
    telegram.say(ANN, "/start");
    const client = new Client((await newPlayer()).page, origin);
    const ann = await client.open(bot.url + launchFragment({ ...ANN, allows_write_to_pm: true }));
    await ann.button(/^Duel/).click();
    const stream = client.page.waitForResponse("**/events");
    await ann.button("A friend, by link").click();
    const link = new URL(await ann.page.locator(".link").innerText());
    await stream;
    expect(client.all("web_app_request_write_access")).toEqual([]);

    const closed = client.page.waitForEvent("requestfailed");
    await client.send(...EVENTS.minimise);
    expect((await closed).url()).toMatch(/events$/);
    telegram.say(BOB, `/start ${link.searchParams.get("start")}`);
    await expect.poll(() => telegram.chatWith(ANN)).toContain("Bob");
    await expect(ann.title).not.toContainText("Bob");

    await client.send(...EVENTS.restore);
    await expect(ann.title).toContainText("Bob");
  });
}

test("write access is asked for before a duel with a person, and may be refused", async ({
  bot,
  newPlayer,
}) => {
  const client = new Client((await newPlayer()).page);
  const ann = await client.open(bot.url + launchFragment(ANN));
  await ann.button(/^Solo/).click();
  await expect(ann.slots).toHaveCount(4);
  expect(client.all("web_app_request_write_access")).toEqual([]);

  await client.send(...EVENTS.back);
  await ann.button(/^Duel/).click();
  await ann.button("Anyone who is waiting").click();
  await expect.poll(() => client.all("web_app_request_write_access")).toHaveLength(1);
  await expect(ann.page.locator("[data-home]")).toBeVisible();
  await client.send(...EVENTS.refuse);
  await expect(ann.page.locator("#body")).toContainText("Looking for an opponent");
  await expect(ann.toast).toContainText("The bot may not write to you");
});

test("a frame listens to its parent alone, and reloads when told to", async ({
  bot,
  newPlayer,
}) => {
  const client = new Client((await newPlayer()).page, CLIENTS["a frame of Web K"]);
  const ann = await client.open(bot.url + launchFragment(ANN));
  await ann.button("History").click();
  await expect(ann.title).toHaveText("History");
  await ann.page.evaluate(() => postMessage('{"eventType":"reload_iframe"}', "*"));
  await client.send(...EVENTS.light);
  await expect(ann.page.locator("body")).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(client.all("iframe_will_reload")).toEqual([]);

  await client.send("reload_iframe");
  await expect.poll(() => client.all("iframe_ready")).toHaveLength(2);
  expect(client.all("iframe_will_reload")).toHaveLength(1);
  await expect(ann.title).toHaveText("History");
});
