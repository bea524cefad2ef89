// Drives programs other than the checkout's own: installers, shells and packaged copies of Kirakó.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { Screen } from "../support/screen.ts";
import { spawn } from "../support/libraries.ts";

const PATIENCE_MS = 60_000;

/** A repeated answer is typed again and again, until the awaited text has left the screen. */
export type Turn = readonly [awaited: string, answer: string, isRepeated?: boolean];

interface Place {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Runs a program to a successful end, and gives what it printed. */
export async function output(
  [program, ...args]: readonly string[],
  place: Place = {},
  input = "",
): Promise<string> {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, ...streams, ...place }).spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  const decoder = new TextDecoder();
  assertEquals(code, 0, `${args.join(" ")}: exit code ${code}\n${decoder.decode(stderr)}`);
  return decoder.decode(stdout);
}

/** On a pseudo-terminal, waits for each text and types its answer. Gives the exit code. */
export async function converse(
  [program, ...args]: readonly string[],
  { cwd, env }: Place,
  turns: readonly Turn[],
): Promise<number> {
  const screen = new Screen();
  const child = spawn(program, args, {
    name: "xterm-256color",
    cwd,
    env: { ...Deno.env.toObject(), ...env },
  });
  child.onData((text: string) => screen.feed(text));
  // Some shells ask the terminal about itself, and wait for the reply.
  screen.terminal.onData((reply: string) => child.write(reply));
  let code: number | undefined;
  child.onExit(({ exitCode }: { exitCode: number }) => code = exitCode);
  try {
    for (const [awaited, answer, isRepeated] of turns) {
      await until(() => screen.text().includes(awaited));
      assertStringIncludes(screen.text(), awaited);
      child.write(answer);
      if (!isRepeated) continue;
      const typing = setInterval(() => child.write(answer), 400);
      await until(() => !screen.text().includes(awaited));
      clearInterval(typing);
    }
    await until(() => code !== undefined);
    return code ?? NaN;
  } finally {
    if (code === undefined) child.kill("SIGKILL");
  }
}

async function until(isDone: () => boolean): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS && !isDone(); waited += 10) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
