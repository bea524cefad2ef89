import { InputError, type Message, message, type Problem, type Text } from "../api/mod.ts";

/** As much of the problem's place as is known stands before its cause. */
export function problemText({ cause, file, line }: Problem): Message {
  if (file === undefined) return line === undefined ? cause : message("at.line", { line, cause });
  return line === undefined
    ? message("at.file", { file, cause })
    : message("at.fileLine", { file, line, cause });
}

/** The text names the plugin, if the error came from one. */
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

/** This goes into the address of a plugin's module, so that `crashText` knows who threw. */
export function originTag({ plugin, file }: { plugin: string; file: string }): string {
  return `plugin=${encodeURIComponent(plugin)};file=${encodeURIComponent(file)}`;
}

/** What people type is matched without letter case and accents. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Joins texts two at a time, with a message that has a `first` and a `second`. */
export function listText<T extends Text>(texts: readonly T[], joint = "text.list"): T | Message {
  return (texts as readonly (T | Message)[])
    .reduce((first, second) => message(joint, { first, second }));
}

export function sentences(...texts: (Text | undefined)[]): Text {
  return listText(texts.filter((text) => text !== undefined), "text.sentences");
}

/** The result reads like 4:07, or 1:04:07. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function failureText(error: unknown): Message {
  return error instanceof InputError ? problemText(error.problem) : crashText(error);
}
