import { assertEquals } from "@std/assert";
import { denoTerminal } from "../../../core/terminal/deno_system.ts";

/** Deno's reference lists these for Windows. Listening to any other throws there. */
const ON_WINDOWS = ["SIGBREAK", "SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGWINCH"];

/** A terminal on a stand-in for the system, with all its callbacks set. */
function terminalOn(os: string) {
  const listeners = new Map<string, () => void>();
  const happened: unknown[] = [];
  const terminal = denoTerminal({
    build: { os },
    addSignalListener(signal, listener) {
      const isKnown = os === "windows" ? ON_WINDOWS.includes(signal) : signal !== "SIGBREAK";
      if (!isKnown) throw new TypeError(`${os} has no ${signal}`);
      listeners.set(signal, listener);
    },
    exit: (code) => happened.push(code),
  });
  terminal.onDisturbed(() => happened.push("redraw"));
  terminal.onStop?.(() => happened.push("stop"));
  terminal.onExit(() => {});
  return (...signals: string[]) => {
    for (const signal of signals) listeners.get(signal)?.();
    return happened.splice(0);
  };
}

Deno.test("on Windows, a resize redraws, and a closed window or a kill ends the game tidily", () => {
  const send = terminalOn("windows");
  assertEquals(send("SIGWINCH"), ["redraw"]);
  assertEquals(send("SIGHUP", "SIGINT", "SIGTERM", "SIGBREAK"), [129, 130, 143, 149]);
});

Deno.test("elsewhere, going on after a stop redraws too", () => {
  const send = terminalOn("linux");
  assertEquals(send("SIGWINCH", "SIGCONT"), ["redraw", "redraw"]);
  assertEquals(send("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"), [129, 130, 131, 143]);
});
