// Each way of ending a game reads the same live, after a hidden page, and from the history.

import { Client } from "./rig/client.js";
import { expect, test } from "./rig/index.js";
import { launchFragment } from "./rig/telegram.js";

const [ANN, BOB] = ["Ann", "Bob"].map((first_name, index) => ({
  id: index + 1,
  first_name,
  language_code: "en",
  allows_write_to_pm: true,
}));
const GROUP = { id: -5 };

/** The players in the chat. Each step waits for the bot's reply. */
function chatOf(telegram) {
  const step = async (act) => {
    const before = telegram.sent.length;
    act();
    await expect.poll(() => telegram.sent.length).toBeGreaterThan(before);
  };
  const say = (user, text, chat) => step(() => telegram.say(user, text, chat));
  const press = (user, label, chat = user.id) => step(() => telegram.press(user, label, chat));
  return {
    say,
    press,
    /** Ann keeps 1234. Bob keeps 5678, and guesses first. */
    async duel(options = "") {
      await say(ANN, `/duel@cow_bot ${options}`, GROUP.id);
      await press(BOB, "✅", GROUP.id);
      await say(ANN, "/secret 1234");
      await say(BOB, "/secret 5678");
      await expect.poll(() => telegram.chatWith(GROUP)).toContain("Both secrets are set");
    },
    play: (user, command) => say(user, command.replace(/^\S+/, "$&@cow_bot"), GROUP.id),
  };
}

const miss = (secret) => [...secret].reverse().join("");

/** Each is Ann's game: how it gets under way, how it ends, and what she must read. */
const ENDINGS = {
  "a solo game is won": {
    begin: (chat) => chat.say(ANN, "/new"),
    end: (chat, bot) => chat.say(ANN, bot.secret()),
    reads: ["Found in 1 move!", "Score: 1."],
  },
  "a solo game is given up": {
    async begin(chat, bot) {
      await chat.say(ANN, "/new");
      await chat.say(ANN, miss(bot.secret()));
    },
    end: (chat) => chat.say(ANN, "/giveup"),
    reads: ["The game is over", "Given up after 1 move", "with the penalty"],
  },
  "the daily puzzle is solved": {
    begin: (chat) => chat.say(ANN, "/daily"),
    end: (chat, bot) => chat.say(ANN, bot.secret()),
    reads: ["Solved!", "Streak: 1 day"],
  },
  "a lesson is finished": {
    begin: (chat) => chat.say(ANN, "/learn"),
    end: (chat, bot) => chat.say(ANN, bot.secret()),
    reads: ["Found in 1 move!"],
  },
  "the bot finds the number": {
    begin: (chat) => chat.say(ANN, "/think"),
    end: (chat) => chat.say(ANN, "4 0"),
    reads: ["found in 1 move"],
  },
  "a race is lost": {
    async begin(chat, bot) {
      await chat.play(ANN, "/race");
      this.secrets = bot.raceSecrets();
      await chat.play(BOB, `/guess ${this.secrets[0]}`);
      await chat.play(ANN, `/guess ${miss(this.secrets[1])}`);
    },
    end(chat) {
      return chat.play(ANN, `/guess ${this.secrets[1]}`);
    },
    reads: ["Place 2", "🏆 Bob"],
  },
  "a duel is lost on moves": {
    async begin(chat) {
      await chat.duel();
      await chat.play(BOB, "/guess 1234");
    },
    end: (chat) => chat.play(ANN, "/guess 9012"),
    reads: ["You lose", "Wins with fewer moves", "Ann: more than 1 move", "1500 → 1483"],
  },
  "a duel is drawn": {
    async begin(chat) {
      await chat.duel();
      await chat.play(BOB, "/guess 1234");
    },
    end: (chat) => chat.play(ANN, "/guess 5678"),
    reads: ["A draw", "Head to head"],
  },
  "a claim is wrong": {
    begin: (chat) => chat.duel(),
    end: (chat) => chat.play(BOB, "/claim 9012"),
    reads: ["You win!", "Bob claimed 9012, and was wrong"],
  },
  "an answer is wrong": {
    async begin(chat) {
      await chat.duel("manual");
      await chat.play(BOB, "/guess 7208");
      await chat.play(ANN, "/answer 2 2");
    },
    end: (chat) => chat.play(BOB, "/guess 5634"),
    reads: ["You lose", "answered 7208 with 2🐂 2🐄, but the true answer is 1🐂 0🐄"],
  },
  "the opponent gives up": {
    async begin(chat) {
      await chat.duel();
      await chat.play(BOB, "/guess 7208");
    },
    end: (chat) => chat.play(BOB, "/giveup"),
    reads: ["You win!", "Bob gave up"],
  },
  "the opponent runs out of time": {
    async begin(chat) {
      await chat.duel("30s");
      await chat.play(BOB, "/guess 7208");
    },
    end: async () => {},
    reads: ["You win!", "Bob ran out of time"],
  },
};

for (const [name, ending] of Object.entries(ENDINGS)) {
  test(name, async ({ bot, telegram, newPlayer }) => {
    const chat = chatOf(telegram);
    for (const user of [ANN, BOB]) await chat.say(user, "/start");
    await ending.begin(chat, bot);
    const clients = [new Client((await newPlayer()).page), new Client((await newPlayer()).page)];
    const pages = [];
    for (const client of clients) {
      const page = await client.open(bot.url + launchFragment(ANN));
      await page.page.locator("#live [data-go^='game/']").first().click();
      await expect(page.page.locator("[data-game]")).toBeVisible();
      pages.push(page);
    }
    const [live, hidden] = pages;
    await clients[1].send("visibility_changed", { is_visible: false });
    await ending.end(chat, bot);

    const result = live.page.locator("[data-over]");
    await expect(result).toBeVisible({ timeout: 60_000 });
    for (const words of ending.reads) await expect(result).toContainText(words);
    await live.checkScreen();
    const text = await result.textContent();
    await expect(hidden.page.locator("[data-over]")).toHaveCount(0);
    await clients[1].send("visibility_changed", { is_visible: true });
    await expect(hidden.page.locator("[data-over]")).toHaveText(text);

    await clients[0].send("back_button_pressed");
    await live.button("History").click();
    await live.doubleTap(live.page.locator("[data-go^='game/']").first());
    await expect(result).toHaveText(text);
  });
}
