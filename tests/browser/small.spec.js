import { expect, startDuel, test } from "./rig/index.js";
import { CODES } from "./rig/player.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 330 },
];

async function expectWhole(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.98 });
}

for (const viewport of SCREENS) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size}, my last guess shows beside notes or the opponent's rows`, async ({
    signIn,
  }) => {
    const [ann, bob] = await startDuel(signIn, "At once");
    for (const code of CODES.slice(0, 5)) for (const player of [ann, bob]) await player.guess(code);
    await ann.page.setViewportSize(viewport);
    const [mine, theirs] = [ann.rows.last(), ann.page.locator("#rival .played").last()];
    await expectWhole(mine, ann.rows.nth(3), ann.slots.last(), ann.key(1), ann.button("Guess"));

    await ann.page.locator("#rival summary").click();
    await expectWhole(mine, theirs, ann.slots.last());
    await ann.button("Notes").click();
    await expectWhole(mine, ann.slots.last(), ann.button("Place 4: 9"));
    await ann.checkScreen();
    if (await theirs.isHidden()) await ann.page.locator("#rival summary").click();
    await expectWhole(mine, theirs, ann.slots.last());
  });

  test(`at ${size}, six digits fit in Russian, and so does a dialog`, async ({ signIn }) => {
    const ann = await signIn("Ann", { locale: "ru", viewport });
    await ann.page.locator("[data-ask=duel]").click();
    await ann.page.locator("#duel [data-option='length=6']").click();
    await ann.checkScreen();
    await ann.page.locator("#duel button").last().click();
    await ann.page.locator("[data-start='kind=solo']").click();
    await ann.guess("012345");
    await expectWhole(ann.rows, ann.slots.last(), ann.page.locator("#send"));

    await ann.button("Пометки").click();
    const cell = ann.button("Место 6: 9");
    await expectWhole(ann.rows, cell, ann.button("Пометки"));
    expect((await cell.boundingBox()).height).toBeGreaterThanOrEqual(34);
    await ann.checkScreen();
  });
}
