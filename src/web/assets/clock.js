// Counts down from the time that the server says is left. Only the server decides when it is up.

import { all } from "./dom.js";

const URGENT_SECONDS = 15;

/** @type {number | undefined} */
let timer;

/** Starts the clocks of a screen that has just arrived. */
export function startClocks() {
  clearInterval(timer);
  const clocks = all("[data-left]");
  const arrived = Date.now();
  const tick = () => {
    for (const clock of clocks) {
      const left = Number(clock.dataset.left) - (Date.now() - arrived);
      const seconds = Math.max(0, Math.ceil(left / 1000));
      // The server has put a longer time in words.
      if (seconds >= 3600) continue;
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    }
  };
  tick();
  if (clocks.length > 0) timer = setInterval(tick, 250);
}

/** Stops the clocks until the next screen arrives. A server that is away charges nobody for it. */
export function stopClocks() {
  clearInterval(timer);
  for (const clock of all("[data-left]")) clock.classList.add("stopped");
}
