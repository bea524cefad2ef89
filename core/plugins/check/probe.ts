import type { GenericSchema } from "valibot";
import { InputError, type Message, message, type Problem, type Scene } from "../../api/mod.ts";
import { thrownBy } from "../code_module.ts";
import { faultIn } from "../shapes.ts";

export interface Report {
  /** The author has to mend a fault. */
  fault(problem: Problem): void;
  /** A note is about something that may be intended. */
  note(problem: Problem): void;
  say(text: Message): void;
}

/** A playthrough sends here what a player would see. */
export interface Observer {
  checkScene(scene: Scene): void;
  checkMessage(text: Message): void;
}

/** Ends a check at the first breach of the contract. */
export function demand(condition: unknown, key: string, params?: Message["params"]): void {
  if (!condition) throw new InputError(message(key, params));
}

/** Unlike JSON, a snapshot tells classes, maps and functions from plain objects. */
export function snapshot(value: unknown): string {
  const whole = { depth: Infinity, iterableLimit: Infinity, strAbbreviateSize: Infinity };
  return Deno.inspect(value, { ...whole, sorted: true, compact: true, breakLength: Infinity });
}

/** Runs a plugin's code. Whatever it throws becomes a fault of the named method. */
export function guarded<T>(method: string, call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw asFault(method, thrown);
  }
}

export function asFault(method: string, thrown: unknown): InputError {
  if (thrown instanceof InputError) return thrown;
  const { detail, line } = thrownBy(thrown);
  return new InputError(message("check.threw", { method, detail }), { line });
}

/** Calls a method twice, which must give the same result and leave its input as it was. */
export function pure<T>(method: string, input: unknown, call: () => T): T {
  const before = snapshot(input);
  const result = guarded(method, call);
  demand(snapshot(input) === before, "check.impure", { method });
  demand(snapshot(result) === snapshot(guarded(method, call)), "check.impure", { method });
  return result;
}

export function demandShape(method: string, shape: GenericSchema, value: unknown): void {
  const fault = faultIn(shape, value);
  if (fault) throw new InputError(message("check.shape", { method, cause: fault.cause }));
}

export function demandPlain(value: unknown): void {
  let copy: unknown;
  try {
    copy = structuredClone(value);
  } catch {
    // The copy stays undefined, so the comparison fails.
  }
  demand(snapshot(copy) === snapshot(value), "check.notPlain");
}
