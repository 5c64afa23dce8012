// The binary that `cargo test` or `cargo build` has built, run in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/bulls-and-cows");

/** A port is chosen beforehand, so that a restarted program is at the same address. */
export async function freeAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

export class Program {
  folder = mkdtempSync(join(tmpdir(), "bulls-browser-"));
  log = "";

  /** It gets no variables but `env`, so a developer's own token can't reach it. */
  constructor(address, args, env = {}) {
    Object.assign(this, { url: `http://${address}/`, args, env });
  }

  async start() {
    this.child = spawn(BINARY, this.args, { cwd: this.folder, env: this.env });
    for (const output of [this.child.stdout, this.child.stderr]) {
      output.on("data", (text) => (this.log += text));
    }
    await once(this.child, "spawn");
    this.exited = once(this.child, "exit");
    while (!(await fetch(this.url).catch(() => undefined))?.ok) {
      if (this.child.exitCode !== null) throw new Error(`The program has stopped:\n${this.log}`);
      await sleep(50);
    }
  }

  /** The bot's secret in its only game, read from the bytes of its database. */
  secret() {
    const read = (name) => readFileSync(join(this.folder, name), "latin1");
    return /"secret":"(\d+)"/.exec(read("bulls-and-cows.db") + read("bulls-and-cows.db-wal"))[1];
  }

  /** The secrets of a race, in the order in which its players will join. Nobody has yet. */
  raceSecrets() {
    const read = (name) => readFileSync(join(this.folder, name), "latin1");
    const stored = read("bulls-and-cows.db") + read("bulls-and-cows.db-wal");
    return /"undealt":(.{60})/.exec(stored)[1].match(/\d{4}/g);
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
