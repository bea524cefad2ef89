import { LIMITS } from "../levels/limits.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { TerminalEvent } from "../terminal/events.ts";
import { InputDecoder } from "../terminal/input_decoder.ts";
import { DragTracker } from "./drag_tracker.ts";
import type { Session, SessionInput } from "./session.ts";

const EXIT_INTERRUPTED = 130;

/** Feeds the session from the terminal until it ends, and gives the exit code. */
export async function runSession(session: Session): Promise<number> {
  const { terminal } = session.runtime.system;
  const restore = (): void => {
    try {
      session.abort();
    } finally {
      if (session.mode.hasKeys) terminal.setRaw(false);
    }
  };
  terminal.onExit(restore);
  try {
    const code = await (session.mode.hasKeys ? readKeys(session) : readLines(session));
    if (session.failure !== undefined) throw session.failure;
    return code;
  } finally {
    restore();
  }
}

async function readKeys(session: Session): Promise<number> {
  const { terminal } = session.runtime.system;
  const decoder = new InputDecoder({ hasAlt: !!terminal.isTerminal.input });
  const drags = new DragTracker();
  const repaint = (): void => {
    session.display.reset?.();
    session.draw();
  };
  terminal.setRaw(true);
  terminal.onDisturbed(() => {
    if (session.isOver) return;
    // Whoever had the terminal while we were stopped has reset its mode behind our back.
    terminal.setRaw(false);
    terminal.setRaw(true);
    repaint();
  });
  terminal.onStop?.(() => {
    session.display.suspend?.();
    terminal.setRaw(false);
  });
  session.runtime.workers.onLoaded = repaint;
  session.draw();
  await session.runtime.translator.loadAll();

  let reading = terminal.read();
  while (!session.isOver) {
    const text = await orTimeout(reading, decoder.patience, session);
    if (text === undefined) session.quit();
    if (session.isOver) break;
    // One frame serves all that has arrived, so a held key builds no backlog.
    for (const event of text === null ? decoder.flush() : decoder.feed(text!)) {
      if (event.type === "key" && event.key === "ctrl+c") {
        session.abort();
        return EXIT_INTERRUPTED;
      }
      if (event.type === "key" && event.key === "ctrl+l") repaint();
      else for (const input of inputsOf(session, drags, event)) await session.dispatch(input);
      // A script's keys were all typed ahead, so they are no wish to cancel a search.
      if (!terminal.isTerminal.input) await session.settled();
      // The next click has to be located on the screen that this event led to.
      if (event.type === "mouse" && event.action === "click") session.draw();
    }
    session.draw();
    if (text !== null && !session.isOver) reading = terminal.read();
  }
  return 0;
}

/** Gives `null` if the time runs out or the session ends first. */
function orTimeout<T>(
  promise: Promise<T>,
  ms: number | undefined,
  session: Session,
): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = ms === undefined ? undefined : setTimeout(resolve, ms, null);
    session.onEnd = () => resolve(null);
    promise.then(resolve).finally(() => clearTimeout(timer));
  });
}

function inputsOf({ display }: Session, drags: DragTracker, event: TerminalEvent): SessionInput[] {
  if (event.type !== "mouse") return [event];
  const { action } = event;
  const target = display.locate?.(event.position) ?? {};
  const dragged = drags.follow(event, target).map((drag) => ({ type: "drag", drag } as const));
  if (action === "release") return dragged;
  if (action === "drag") return [{ type: "mouse", action: "move", target }, ...dragged];
  if (action === "click" && target.key) return [{ type: "key", key: target.key }];
  return [{ type: "mouse", action, target }];
}

async function readLines(session: Session): Promise<number> {
  await session.runtime.translator.loadAll();
  await session.settled();
  session.draw();
  if (session.isOver) return 0;
  for await (const text of linesOf(session)) {
    await session.dispatch({ type: "line", text });
    await session.settled();
    session.draw();
    if (session.isOver) return 0;
  }
  session.quit();
  return 0;
}

async function* linesOf({ runtime: { system } }: Session): AsyncGenerator<string> {
  let partial = "";
  let endedInReturn = false;
  for (let text; (text = await system.terminal.read()) !== undefined;) {
    const lines = (endedInReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
    endedInReturn = text.endsWith("\r");
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    yield* lines;
    if (partial.length > LIMITS.fileBytes) {
      throw new InputError(message("error.lineTooLong", { megabytes: LIMITS.fileBytes >> 20 }));
    }
  }
  if (partial) yield partial;
}
