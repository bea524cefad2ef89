// Runs the command as a user does. Nothing here may know the program's insides.
import { assert, assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { spawn } from "../support/libraries.ts";

const scratch = Deno.makeTempDirSync({ prefix: "kirako-release-" });
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

/** The day on which `fixtures/home` was last played in. */
const TODAY = "2026-12-26T12:00:00Z";
const PATIENCE_MS = 120_000;

export type Row = Record<string, unknown>;

export function fixture(name: string) {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

export function recorded(name: string) {
  return JSON.parse(Deno.readTextFileSync(fixture(`recorded/${name}.json`)));
}

export function emptyFolder() {
  return Deno.makeTempDirSync({ dir: scratch });
}

export function copyOf(name: string) {
  const folder = emptyFolder();
  cpSync(fixture(name), folder, { recursive: true });
  return folder;
}

export function jsonLines(text: string) {
  return text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

function denoArguments(args: string[], today: string) {
  const importMap = Deno.env.get("KIRAKO_IMPORT_MAP");
  const clock = `const now = Date.now, shift = ${Date.parse(today)} - now();
    Date.now = () => now() + shift;`;
  return [
    "run",
    "-RWE",
    `--preload=data:text/javascript,${encodeURIComponent(clock)}`,
    ...importMap ? ["--no-lock", `--import-map=${importMap}`] : [],
    fileURLToPath(new URL("../../mod.ts", import.meta.url)),
    ...args,
  ];
}

function environment(home: string) {
  return { KIRAKO_HOME: home, LC_ALL: "C.UTF-8", TZ: "UTC" };
}

/** Runs with pipes, as a script does. */
export async function kirako(
  args: string[],
  { input = "", home = emptyFolder(), cwd = fixture("files") } = {},
) {
  const child = new Deno.Command(Deno.execPath(), {
    args: denoArguments(args, TODAY),
    cwd,
    env: environment(home),
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const writer = child.stdin.getWriter();
  if (input) await writer.write(new TextEncoder().encode(input));
  await writer.close();
  const { code, stdout, stderr } = await child.output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err };
}

/** The frames that a script's lines are answered with. The first is the opening one. */
export async function play(args: string[], lines: string[], options = {}) {
  const input = lines.map((line) => `${line}\n`).join("");
  const { code, out, err } = await kirako([...args, "--renderer", "json"], { ...options, input });
  assertEquals(code, 0, err);
  return jsonLines(out);
}

/** Types at a terminal, where games are saved and resumed, and gives what was written. */
export async function typeAtTerminal(args: string[], keys: string, home: string, today = TODAY) {
  const out = `${emptyFolder()}/out`;
  const command = ["-c", 'exec "$@" > "$OUT"', "sh", Deno.execPath()];
  const child = spawn("sh", [...command, ...denoArguments(args, today)], {
    cwd: fixture("files"),
    env: { ...Deno.env.toObject(), ...environment(home), OUT: out },
  });
  const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
  child.write(keys);
  const { exitCode, signal } = await new Promise<{ exitCode: number; signal?: number }>((resolve) =>
    child.onExit(resolve)
  );
  clearTimeout(timer);
  const text = Deno.readTextFileSync(out);
  assert(!exitCode && !signal, `exit ${exitCode}, signal ${signal}:\n${text}`);
  return text;
}

/** Like `play`, but at a terminal. */
export async function playAtTerminal(args: string[], lines: string[], home: string, today = TODAY) {
  const keys = [...lines, "quit", ""].join("\n");
  return jsonLines(await typeAtTerminal([...args, "--renderer", "json"], keys, home, today));
}

/** The pty library keeps its own timers and handles. */
export function terminalTest(name: string, fn: () => Promise<void>) {
  const ignore = Deno.build.os === "windows";
  Deno.test({ name, fn, ignore, sanitizeOps: false, sanitizeResources: false });
}

/** Equality, except that an object may have gained fields. */
export function assertHas(actual: unknown, expected: unknown) {
  assertEquals(trimmed(actual, expected), expected);
}

/** Each expected row is there, among any others. */
export function assertAmong(rows: readonly unknown[], ...expected: unknown[]) {
  for (const row of expected) {
    const text = JSON.stringify(row);
    const isThere = rows.some((actual) => JSON.stringify(trimmed(actual, row)) === text);
    assert(isThere, `${text} is not among ${JSON.stringify(rows)}`);
  }
}

function trimmed(actual: unknown, like: unknown): unknown {
  if (!actual || !like || typeof actual !== "object" || typeof like !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, i) => trimmed(item, Reflect.get(like, i)));
  return Object.fromEntries(
    Object.entries(like).map(([key, value]) => [key, trimmed(Reflect.get(actual, key), value)]),
  );
}
