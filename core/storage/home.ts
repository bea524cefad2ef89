import type { System } from "../runtime/system.ts";

/** The per-user folder for stored data, by the custom of each platform. */
export function homeFolder(env: System["env"], os: string = Deno.build.os): string {
  const chosen = env("KIRAKO_HOME");
  if (chosen) return chosen;
  if (os === "windows") return `${env("APPDATA") || "."}/kirako`;
  const user = env("HOME") || ".";
  if (os === "darwin") return `${user}/Library/Application Support/kirako`;
  // The XDG specification says to ignore a relative path, which would scatter progress over folders.
  const data = env("XDG_DATA_HOME");
  return `${data?.startsWith("/") ? data : `${user}/.local/share`}/kirako`;
}
