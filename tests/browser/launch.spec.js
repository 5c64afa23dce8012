import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const ANN = { id: 1, first_name: "Ann", language_code: "en" };

/** Its hint and button colours are too faint as they come. */
const THEME = {
  bg_color: "#212d3b",
  text_color: "#ffffff",
  hint_color: "#7d8b99",
  button_color: "#50a8eb",
  button_text_color: "#ffffff",
};

test("a board's button opens its game, with Telegram's script", async ({
  bot,
  telegram,
  newPlayer,
}) => {
  telegram.say(ANN, "/new 5");
  await expect.poll(() => telegram.appButton(ANN)).toBeDefined();

  const ann = await newPlayer();
  const { page } = ann;
  await page.route("https://telegram.org/js/telegram-web-app.js", (route) =>
    route.fulfill({ path: "node_modules/@twa-dev/sdk/dist/telegram-web-apps.js" }),
  );
  // The bridge that Telegram's phone clients give the script.
  await page.addInitScript(() => {
    window.posted = [];
    window.TelegramWebviewProxy = { postEvent: (...event) => window.posted.push(event.join(" ")) };
  });
  const posted = () => page.evaluate(() => window.posted.join("\n"));
  const receive = (...event) =>
    page.evaluate((event) => window.Telegram.WebView.receiveEvent(...event), event);

  const { search } = new URL(telegram.appButton(ANN));
  await page.goto(bot.url + search + launchFragment(ANN, { theme: THEME }));
  await expect(ann.slots).toHaveCount(5);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(33, 45, 59)");
  await expect.poll(posted).toContain("web_app_ready");
  expect(await posted()).toContain('web_app_setup_swipe_behavior {"allow_vertical_swipe":false}');
  expect(await posted()).toContain('web_app_setup_back_button {"is_visible":true}');
  await ann.tap("12345");
  expect(await posted()).toContain("web_app_trigger_haptic_feedback");
  await ann.checkScreen();

  const theme_params = { ...THEME, bg_color: "#ffffff", text_color: "#000000" };
  await receive("theme_changed", { theme_params });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await receive("back_button_pressed");
  await expect(ann.button(/Solo.*Your move/)).toBeVisible();
  await ann.checkScreen();
});

test("with no launch data, or stale data, the page asks to be reopened", async ({
  bot,
  newPlayer,
}) => {
  for (const fragment of ["", launchFragment(ANN, { age: 365 * 86_400 })]) {
    const ann = await newPlayer();
    await ann.page.goto(bot.url + fragment);
    await expect(ann.title).toHaveText("Please reopen the app");
    await ann.checkScreen();
  }
});
