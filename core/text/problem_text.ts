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
  const [, plugin, file, line] = ORIGIN.exec(String(Object(thrown).stack)) ?? [];
  const params = { detail: detail.split("\n")[0] };
  if (!plugin) return message("error.crash", params);
  return message("error.pluginCrash", {
    ...params,
    plugin: decodeURIComponent(plugin),
    file: decodeURIComponent(file),
    line,
  });
}

const ORIGIN = /data:text\/javascript;plugin=([^;\s]+);file=([^;\s]+);[^\s:]*:(\d+):\d+/;

/** For the address of a plugin's module, by which `crashText` knows who threw. */
export function originTag({ plugin, file }: { plugin: string; file: string }): string {
  return `plugin=${encodeURIComponent(plugin)};file=${encodeURIComponent(file)}`;
}
