import { expect, test } from "./rig/index.js";

/** A game of six digits, which a first guess won't end. */
async function startGame(signIn) {
  const ann = await signIn("Ann");
  await ann.button("6 digits").click();
  await ann.button(/^Solo/).click();
  await ann.guess("012345");
  return ann;
}

const inRow = (player, digit) => player.rows.first().locator(`[data-note="${digit}"]`);
const saved = (player) => player.page.waitForResponse("**/notes");

test("marks made while a move's reply is late outlast it", async ({ signIn }) => {
  const ann = await startGame(signIn);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await ann.page.route("**/move", async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  await ann.tap("456789");
  await ann.button("Guess").click();
  await expect(ann.rows).toHaveCount(2);
  await Promise.all([saved(ann), inRow(ann, 0).click()]);
  await expect(ann.page.locator(".screen")).toHaveAttribute("data-notes", /^x\./);

  release();
  await expect(ann.page.locator("[aria-busy]")).toHaveCount(0);
  await expect(ann.key(0)).toHaveAccessibleName("0, ruled out");
  await Promise.all([saved(ann), inRow(ann, 1).click()]);
  await ann.page.reload();
  await expect(ann.page.locator(".screen")).toHaveAttribute("data-notes", /^xx\./);
});

for (const isReloaded of [false, true]) {
  const how = isReloaded ? "is reopened" : "comes back online";
  test(`a device that ${how} adds its marks to another's`, async ({ signIn }) => {
    const phone = await startGame(signIn);
    const laptop = await signIn("Ann");
    await laptop.button(/Your move/).click();
    const url = phone.page.url();
    await phone.page.context().setOffline(true);
    await inRow(phone, 0).click();
    await expect(phone.offline).toBeVisible();
    await Promise.all([saved(laptop), inRow(laptop, 1).click()]);

    if (isReloaded) await phone.page.goto("about:blank");
    await phone.page.context().setOffline(false);
    if (isReloaded) {
      await phone.page.goto(url);
      await phone.button(/Your move/).click();
    }
    for (const device of [phone, laptop]) {
      await expect(device.key(0)).toHaveAccessibleName("0, ruled out");
      await expect(device.key(1)).toHaveAccessibleName("1, ruled out");
    }
  });
}

test("undo takes back a mark with all that it did, and a cross clears harmlessly", async ({
  signIn,
}) => {
  const ann = await startGame(signIn);
  const undo = ann.button("Undo the last mark");
  const [seven, eight] = [ann.button("Place 2: 7"), ann.button("Place 2: 8")];
  const expectSevenAlone = async (eightIs) => {
    await expect(seven).toHaveAttribute("data-cell", "yes");
    await expect(eight).toHaveAttribute("data-cell", eightIs);
    await expect(ann.page.locator("#notes [data-mark]")).toHaveText(["7"]);
  };
  await expect(undo).toBeDisabled();
  await ann.button("Notes").click();
  await eight.click();
  await seven.dblclick();

  await eight.click();
  await expect(seven).toHaveAttribute("data-cell", "implied");
  await undo.click();
  await expectSevenAlone("no");
  await eight.dblclick();
  await expectSevenAlone("implied");

  const marks = `${".".repeat(7)}o${".".repeat(19)}o${".".repeat(42)}`;
  await expect(ann.page.locator(".screen")).toHaveAttribute("data-notes", marks);
  for (let tap = 0; tap < 5; tap++) await undo.click();
  await expect(undo).toBeDisabled();
  await expect(ann.page.locator(".screen")).toHaveAttribute("data-notes", ".".repeat(70));
});

test("a tap on a place in the draft fills it next", async ({ signIn }) => {
  const ann = await startGame(signIn);
  const expectDraft = (text) => expect(ann.slots).toHaveText([...text].map((it) => it.trim()));
  await ann.button("Notes").click();
  await ann.slots.nth(3).click();
  await ann.tap("789");
  await expectDraft("89 7  ");
  await ann.button("Erase").click();
  await expectDraft("8  7  ");
  await expect(ann.button("Guess")).toBeDisabled();

  await ann.page.reload();
  await expectDraft("8  7  ");
  await ann.slots.nth(5).click();
  await ann.tap("7");
  await expectDraft("8    7");
  await ann.slots.nth(0).click();
  await ann.button("Erase").click();
  await ann.tap("12345");
  await ann.slots.nth(1).click();
  await ann.tap("0");
  await ann.button("Guess").click();
  await expect(ann.rows.last()).toContainText("103457");
});
