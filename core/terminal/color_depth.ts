import type { System } from "../runtime/system.ts";

/** The bits of colour that the terminal says it has. */
export function detectColorDepth(env: System["env"]): number {
  const term = env("TERM") ?? "";
  if (env("NO_COLOR") || term === "dumb" || /^vt\d+$/.test(term)) return 0;
  if (/^(truecolor|24bit)$/.test(env("COLORTERM") ?? "") || env("WT_SESSION")) return 24;
  if (term.endsWith("-direct")) return 24;
  return term.includes("256") ? 8 : 4;
}
