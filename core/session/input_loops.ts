import { type Drag, InputError, LIMITS, message, type Point, type Target } from "../api/mod.ts";
import { InputDecoder, type MouseReport, type TerminalEvent } from "../terminal/input_decoder.ts";
import type { Session, SessionInput } from "./session.ts";

const EXIT_INTERRUPTED = 130;
/** The program's end waits no longer than this for the terminal's last replies. */
const LAST_REPLIES_MS = 500;
/** The rest of the loading waits no longer than this for the first ones. */
const DETECTION_MS = 150;
const FOCUS_IN = "\x1b[I", FOCUS_OUT = "\x1b[O";

/**
 * Feeds the session from the terminal until it ends, and gives the exit code. Input waits for
 * `loadRest` and for the other languages, but a full screen's first frame does not.
 */
export async function runSession(
  session: Session,
  loadRest?: () => Promise<void>,
): Promise<number> {
  const { system: { terminal }, translator } = session.runtime,
    hasKeys = session.mode.input === "keys";
  const finishLoading = (): Promise<unknown> => Promise.all([translator.loadAll(), loadRest?.()]);
  const restore = (): void => {
    try {
      session.abort();
    } finally {
      if (hasKeys) terminal.setRaw(false);
    }
  };
  terminal.onExit(restore);
  try {
    const code = await (hasKeys ? readKeys : readLines)(session, finishLoading);
    if (session.failure !== undefined) throw session.failure;
    return code;
  } finally {
    restore();
  }
}

type PlayerEvent = Exclude<TerminalEvent, { type: "reply" }>;

async function readKeys(session: Session, finishLoading: () => Promise<unknown>): Promise<number> {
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
  session.runtime.workers.onLoad(repaint);
  session.draw();
  let reading: ReturnType<typeof terminal.read> | undefined, code = 0;
  let isAway = false;
  const hear = (reply: string): void => {
    if (reply === FOCUS_IN && isAway && !session.isOver) repaint();
    if (reply === FOCUS_IN || reply === FOCUS_OUT) isAway = reply === FOCUS_OUT;
    else session.queries.hear(reply);
  };
  /** Gives the player's part of the next input, or nothing at its end. */
  const nextEvents = async (patience?: number): Promise<PlayerEvent[] | undefined> => {
    const text = await orTimeout(reading ??= terminal.read(), patience, session);
    if (text === undefined) return undefined;
    if (text !== null) reading = undefined;
    return (text === null ? decoder.flush() : decoder.feed(text)).flatMap((event) => {
      if (event.type !== "reply") return event;
      hear(event.text);
      return [];
    });
  };
  let typedAhead = await whileDetecting(session, (ms) => nextEvents(decoder.patience ?? ms));
  await finishLoading();
  session.draw();
  while (!session.isOver) {
    const events = typedAhead?.length === 0 ? await nextEvents(decoder.patience) : typedAhead;
    typedAhead = [];
    if (!events) session.quit();
    if (!events?.length || session.isOver) continue;
    // One frame serves all that has arrived, so a held key builds no backlog.
    for (const event of events) {
      if (event.type === "key" && event.key === "ctrl+c") {
        session.abort();
        code = EXIT_INTERRUPTED;
        break;
      }
      if (event.type === "key" && event.key === "ctrl+l") repaint();
      else for (const input of inputsOf(session, drags, event)) await session.dispatch(input);
      // A script's keys were all typed ahead, so they are no wish to cancel a search.
      if (!terminal.isTerminal.input) await session.settled();
      // The next click has to be located on the screen that this event led to.
      if (event.type === "mouse" && event.action === "click") session.draw();
    }
    session.draw();
  }
  // Replies that were left unread would be typed into the shell.
  const deadline = performance.now() + LAST_REPLIES_MS;
  while (session.queries.isAwaiting && performance.now() < deadline) {
    if (!await nextEvents(deadline - performance.now())) break;
  }
  return code;
}

/** A renderer's pictures go before the rest of the loading, unless the player is quicker. */
async function whileDetecting(
  session: Session,
  nextEvents: (patience: number) => Promise<PlayerEvent[] | undefined>,
): Promise<PlayerEvent[] | undefined> {
  const deadline = performance.now() + DETECTION_MS;
  while (session.display.isDetecting?.() && !session.isOver && performance.now() < deadline) {
    // Between two queries, the renderer is loading its code.
    if (!session.queries.isAwaiting) await new Promise((resolve) => setTimeout(resolve));
    else {
      const events = await nextEvents(deadline - performance.now());
      if (events?.length !== 0) return events;
    }
  }
  return [];
}

/** Gives `null` if the time runs out or the session ends first. */
function orTimeout<T>(
  promise: Promise<T>,
  ms: number | undefined,
  session: Session,
): Promise<T | null> {
  const { promise: first, resolve } = Promise.withResolvers<T | null>();
  const timer = ms === undefined ? undefined : setTimeout(resolve, ms, null);
  const stopListening = session.onEnd(() => resolve(null));
  promise.then(resolve);
  return first.finally(() => {
    clearTimeout(timer);
    stopListening();
  });
}

function inputsOf({ display }: Session, drags: DragTracker, event: PlayerEvent): SessionInput[] {
  if (event.type !== "mouse") return [event];
  const { action } = event;
  const position = display.positionOf?.(event.position) ?? event.position;
  const target = display.locate?.(position) ?? {};
  const dragged = drags.follow({ ...event, position }, target).map((
    drag,
  ) => ({ type: "drag", drag } as const));
  if (action === "release") return dragged;
  if (action === "drag") return [{ type: "mouse", action: "move", target }, ...dragged];
  if (action === "click" && target.key) return [{ type: "key", key: target.key }];
  return [{ type: "mouse", action, target }];
}

async function readLines(session: Session, finishLoading: () => Promise<unknown>): Promise<number> {
  await finishLoading();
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

type DragEnd = Drag["from"];

/** Follows the left button from a press on a cell or an item to its release. */
class DragTracker {
  #from?: DragEnd;
  #pressedAt?: Point;
  /** This is set once the pointer has left the place of the press. */
  #last?: DragEnd;

  follow({ action, position }: MouseReport, { cell, item }: Target): Drag[] {
    const to: DragEnd = cell ? { cell } : item !== undefined ? { item } : {};
    const from = this.#from, last = this.#last;
    // A click may shift the picture under a pointer that stays where it is.
    const pressedAt = this.#pressedAt ?? position;
    const isStill = Math.hypot(position.x - pressedAt.x, position.y - pressedAt.y) < 1;
    // A plain move says that the button is up, as when it was released outside the window.
    if (action === "click" || action === "release" || action === "move") {
      this.#from = action === "click" && (cell || item !== undefined) ? to : undefined;
      this.#pressedAt = position;
      this.#last = undefined;
    }
    if (!from || (action !== "drag" && action !== "release")) return [];
    const moves = pathOf(last ?? from, to).map((to): Drag => ({ phase: "move", from, to }));
    if (!last && (isStill || moves.length === 0)) return [];
    if (action === "release") return [...moves, { phase: "drop", from, to }];
    this.#last = to;
    return moves;
  }
}

/** A quick hand skips cells, which a brush must not, so those between are filled in. */
function pathOf(from: DragEnd, to: DragEnd): DragEnd[] {
  if (from.cell && to.cell) return lineOf(from.cell, to.cell).map((cell) => ({ cell }));
  return !from.cell && !to.cell && from.item === to.item ? [] : [to];
}

function lineOf(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + Math.round((to.x - from.x) * (index + 1) / steps),
    y: from.y + Math.round((to.y - from.y) * (index + 1) / steps),
  }));
}
