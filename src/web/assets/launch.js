// Asks for the first screen while the other scripts are still loading.

import { localPlayer, request } from "./api.js";
import { one } from "./dom.js";
import { connect, launchGame } from "./telegram.js";

export const isSignedIn = !one("#sign-in") || localPlayer.get() !== null;

/** @type {string[]} The paths that lead to the first screen. A reload finds them in the history. */
export const firstTrail =
  history.state?.trail ?? (launchGame ? ["home", `game/${launchGame}`] : ["home"]);

export const firstReply = isSignedIn ? request(firstTrail[firstTrail.length - 1], {}) : undefined;

connect();
