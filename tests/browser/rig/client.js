// Telegram's side of the bridge: a native client's proxy, or a web client's parent frame.

import { Player } from "./player.js";

export class Client {
  /** What the page has sent, as `[type, data]`. */
  posted = [];

  /** With no `origin` it is a native client. A web client's page is made here, not fetched. */
  constructor(page, origin) {
    Object.assign(this, { page, origin });
  }

  /** Returns the player at the app. */
  async open(url) {
    const { page, origin } = this;
    await page.exposeFunction("record", (...event) => this.posted.push(event));
    if (!origin) {
      await page.addInitScript(() => {
        const postEvent = (type, json) => window.record(type, JSON.parse(json));
        window.TelegramWebviewProxy = { postEvent };
      });
      await page.goto(url);
      return new Player(page);
    }
    const body = `<!doctype html><body style="margin: 0">
      <script>onmessage = ({ data }) => record(...Object.values(JSON.parse(data)))</script>
      <iframe src="${url}" style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>`;
    await page.route(`${origin}/`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.context().grantPermissions(["local-network-access"]);
    await page.goto(origin);
    return new Player(page.frames()[1]);
  }

  send(eventType, eventData) {
    return this.page.evaluate(
      ({ eventType, eventData }) =>
        frames[0]
          ? frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*")
          : window.Telegram.WebView.receiveEvent(eventType, eventData),
      { eventType, eventData },
    );
  }

  /** The data of each event of a type. */
  all(type) {
    return this.posted.filter((event) => event[0] === type).map((event) => event[1]);
  }
}
