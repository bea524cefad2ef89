#!/usr/bin/env node
// The command that npm installs. It runs Kirakó on the Deno that npm installed beside it.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

// A static import would fail `deno check`, since only npm installs this package.
const deno = createRequire(import.meta.url)("deno/install_api.cjs");

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];
const own = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

// An install from a git URL has no bundle.
const main = [own("dist/bundle/mod.js"), own("mod.ts")].find(existsSync);

// The package's own command would swallow signals, so its executable is started directly.
const game = spawn(deno.runInstall(), [
  "run",
  "--quiet",
  "--no-prompt",
  "--unstable-lazy-dynamic-imports",
  "-RWE",
  // With this, a plugin can import the sources as `@kirako/kirako`.
  `--config=${own("deno.json")}`,
  main,
  ...process.argv.slice(2),
], { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });

// A Windows console tells both processes, and `kill` there would leave no time to tidy up.
const passOn = (signal) => process.platform !== "win32" && game.kill(signal);
for (const signal of SIGNALS) process.on(signal, passOn);

game.on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
