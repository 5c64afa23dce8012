// Measures the first load of a board, with an empty cache: `node tests/browser/first-load.js`.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Program, freeAddress } from "./rig/program.js";

/** The presets of Chromium's developer tools: milliseconds a request, and bytes a second. */
const PROFILES = {
  "Fast 4G": { latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 },
  "Slow 4G": { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};

async function load(browser, url, profile) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    sessionStorage.setItem("player", "0");
    new MutationObserver(() => {
      if (document.querySelector(".slot.next")) window.playable ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...profile });
  await page.goto(url);
  await page.waitForFunction(() => window.playable);
  const result = await page.evaluate(() => ({
    time: Math.round(window.playable),
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  }));
  await page.close();
  return result;
}

const address = await freeAddress();
const program = new Program(address, ["play", "--web", "--listen", address]);
const browser = await chromium.launch(config.use.launchOptions);
await program.start();
try {
  const started = await fetch(`${program.url}api/start`, {
    method: "POST",
    headers: { Authorization: "local 0" },
    body: new URLSearchParams({ kind: "solo" }),
  });
  const [, token] = (await started.text()).match(/data-token="(\w+)"/);
  for (const [name, profile] of Object.entries(PROFILES)) {
    const runs = [];
    while (runs.length < 3) runs.push(await load(browser, `${program.url}?game=${token}`, profile));
    const times = runs.map((run) => run.time).sort((a, b) => a - b);
    console.log(`${name}: ${runs[0].bytes} bytes, playable in ${times[1]} ms (${times})`);
  }
} finally {
  await browser.close();
  await program.remove();
}
