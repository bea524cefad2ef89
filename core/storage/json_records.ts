import * as v from "valibot";
import { type Message, message } from "../messages.ts";
import { InputError } from "../problem.ts";

const CENTURY_MS = 100 * 365 * 86_400_000;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A time spent. One that nobody can have spent is read as none, since the moves matter more. */
export const DURATION = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(CENTURY_MS)), 0);

/** The records of a file, parsed as they are asked for: one JSON value, or one on each line. */
export function* recordsIn(text: string): Generator<unknown, undefined> {
  const whole = parsed(text);
  if (whole !== undefined) return void (yield whole);
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const record = parsed(line);
    // What follows the last line end is an append that was cut short.
    const isCut = index > 0 && index === lines.length - 1;
    if (record !== undefined) yield record;
    else if (line.trim() && !isCut) {
      // In an indented file it is not the first line that is at fault, though it fails first.
      const isIndented = line.trim() === "{";
      throw new InputError(
        isIndented ? message("store.notJson") : message("store.badLine", { line: index + 1 }),
      );
    }
  }
}

/** Says what is wrong with a file, from what its reader threw. */
export function causeOf(error: unknown): Message {
  if (error instanceof InputError) return error.problem.cause;
  if (!v.isValiError(error)) return message("store.badHistory");
  const field = v.getDotPath(error.issues[0]);
  return field ? message("store.badValue", { field }) : message("store.notOurs");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
