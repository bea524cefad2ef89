import { type Message, message } from "../messages.ts";
import type { Problem } from "../problem.ts";

/** A problem's cause, after as much of its place as is known. */
export function problemText({ cause, file, line }: Problem): Message {
  if (file === undefined) return line === undefined ? cause : message("at.line", { line, cause });
  return line === undefined
    ? message("at.file", { file, cause })
    : message("at.fileLine", { file, line, cause });
}

/** What was thrown where nothing should have been, by a plugin or by us. */
export function crashText(thrown: unknown): Message {
  const detail = thrown instanceof Error ? thrown.message : String(thrown);
  return message("error.crash", { detail: detail.split("\n")[0] });
}
