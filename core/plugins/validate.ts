import * as v from "valibot";
import { API_VERSION, InputError, type Message, message } from "../api/mod.ts";
import type { JsonPath } from "./json_lines.ts";

/** Data of the wrong shape. With `json`, the line can be looked up, which is slow. */
export class ShapeError extends InputError {
  constructor(cause: Message, file: string, readonly path?: JsonPath, readonly json?: string) {
    super(cause, { file });
  }
}

const SHOWN_LENGTH = 60;

/** Throws for the first fault. `json` is the text that the value was parsed from. */
export function validate<S extends v.GenericSchema>(
  shape: S,
  value: unknown,
  file: string,
  json?: string,
): asserts value is v.InferOutput<S> {
  const fault = faultIn(shape, value);
  if (fault) throw new ShapeError(fault.cause, file, fault.path, json);
}

export function faultIn(
  shape: v.GenericSchema,
  value: unknown,
): { cause: Message; path: JsonPath } | undefined {
  const issues = v.safeParse(shape, value, { message: "" }).issues ?? [];
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const issue = issues.find(({ expected }) => expected === "never") ?? issues[0];
  if (!issue) return undefined;
  const path = issue.path?.map(({ key }) => key as string | number) ?? [];
  return { cause: causeOf(issue, path), path };
}

/** Comes before all other checks, since a newer plugin may have fields that are unknown here. */
export function requireKnownApi(value: unknown, file: string): void {
  const { id, api } = Object(value);
  if (typeof api !== "number" || api <= API_VERSION) return;
  const params = { plugin: String(id), api, known: API_VERSION };
  throw new InputError(message("error.pluginTooNew", params), { file });
}

export function parseJson(json: string, file: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new ShapeError(message("error.badJson"), file, undefined, json);
  }
}

/** The same error, with its line if that can be found. */
export async function withLine(error: unknown): Promise<unknown> {
  if (!(error instanceof ShapeError) || error.json === undefined) return error;
  const line = (await import("./json_lines.ts")).lineFinder(error.json)(error.path ?? []);
  return new InputError(error.problem.cause, { ...error.problem, line });
}

function causeOf(issue: v.GenericIssue, path: JsonPath): Message {
  const field = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("")
    .replace(/^\./, "");
  if (issue.expected === "never") return message("error.fieldUnknown", { field });
  if (issue.path?.at(-1)?.origin === "key") return message("error.fieldMissing", { field });
  if (!field) return message("error.notAnObject");
  const expected = issue.type === "picklist"
    ? issue.expected!
    : message(`plugin.expected.${issue.message || issue.expected!.toLowerCase()}`);
  const shown = typeof issue.input === "string" ? `"${issue.input}"` : issue.received;
  const value = shown.length > SHOWN_LENGTH ? `${shown.slice(0, SHOWN_LENGTH)}...` : shown;
  return message("error.fieldValue", { field, value, expected });
}
