// As much of the Bot API as these tests need, on loopback.

import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const TOKEN = "1000:made-up-for-the-browser-tests-00000";

const BOT = { id: 1000, is_bot: true, first_name: "Bot", username: "cow_bot" };

const now = () => Math.floor(Date.now() / 1000);
const chatOf = (id) => ({ id, type: id < 0 ? "group" : "private", title: "The club" });

export class Telegram {
  /** What the bot has sent or edited, in order. */
  sent = [];
  #updates = [];
  /** Updates below this id are never delivered again. */
  #confirmed = 0;
  #messages = 0;

  async start() {
    this.server = createServer(async (request, response) => {
      const method = request.url.split("/").pop().toLowerCase();
      const body = await text(request).catch(() => "");
      const result = await this.#answer(method, body.startsWith("{") ? JSON.parse(body) : {});
      response.setHeader("Content-Type", "application/json");
      response.end(JSON.stringify({ ok: true, result }));
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #answer(method, body) {
    switch (method) {
      case "getme":
        return {
          ...BOT,
          can_join_groups: true,
          can_read_all_group_messages: false,
          supports_inline_queries: true,
          can_connect_to_business: false,
          has_main_web_app: true,
        };
      case "getwebhookinfo":
        return { url: "", has_custom_certificate: false, pending_update_count: 0 };
      case "getupdates":
        this.#confirmed = body.offset ?? this.#confirmed;
        await sleep(50);
        return this.#updates.filter((update) => update.update_id >= this.#confirmed);
      case "sendmessage":
      case "editmessagetext":
      case "editmessagereplymarkup": {
        const message_id = body.message_id ?? ++this.#messages;
        this.sent.push({ ...body, message_id });
        return { message_id, date: now(), chat: chatOf(body.chat_id), from: BOT, text: "…" };
      }
      default:
        return true;
    }
  }

  /** A user writes to the bot, in private unless a group is given. */
  say(user, text, chat = user.id) {
    const from = { ...user, is_bot: false };
    const message = {
      message_id: ++this.#messages,
      date: now(),
      chat: chatOf(chat),
      from,
      text,
    };
    this.#updates.push({ update_id: this.#updates.length + 1, message });
  }

  /** A user presses the latest button in a chat that has this in its label. */
  press(user, label, chat) {
    const buttonOf = (body) =>
      body.reply_markup?.inline_keyboard.flat().find((button) => button.text.includes(label));
    const under = this.sent.findLast((body) => body.chat_id === chat && buttonOf(body));
    const id = this.#updates.length + 1;
    const callback_query = {
      id: String(id),
      from: { ...user, is_bot: false },
      chat_instance: String(chat),
      message: { message_id: under.message_id, date: now(), chat: chatOf(chat), from: BOT },
      data: buttonOf(under).callback_data,
    };
    this.#updates.push({ update_id: id, callback_query });
  }

  /** All that the bot has written to a user, without its tags. */
  chatWith(user) {
    const texts = this.sent.filter((body) => body.chat_id === user.id).map((body) => body.text);
    return texts.join("\n").replace(/<[^>]*>/g, "");
  }

  /** The address behind the latest button that opens the app. */
  appButton(user) {
    const rows = this.sent
      .filter((body) => body.chat_id === user.id)
      .flatMap((body) => body.reply_markup?.inline_keyboard ?? []);
    return rows.flat().findLast((button) => button.web_app)?.web_app.url;
  }
}

/** The fragment with which Telegram opens the app. */
export function launchFragment(user, { theme = {}, age = 0, version = "8.0" } = {}) {
  const data = new URLSearchParams({ auth_date: now() - age, user: JSON.stringify(user) });
  const signed = [...data].map((pair) => pair.join("=")).join("\n");
  const key = createHmac("sha256", "WebAppData").update(TOKEN).digest();
  data.set("hash", createHmac("sha256", key).update(signed).digest("hex"));
  const fields = {
    tgWebAppData: String(data).replaceAll("+", "%20"),
    tgWebAppVersion: version,
    tgWebAppPlatform: "android",
    tgWebAppThemeParams: JSON.stringify(theme),
  };
  return `#${new URLSearchParams(fields)}`;
}
