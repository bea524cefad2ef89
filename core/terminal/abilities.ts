import type { System } from "../runtime/system.ts";

/** Terminals that have 256 colours though their name, which is all that ssh passes on, hides it. */
const KNOWN_FOR_256 =
  /256|alacritty|kitty|iterm|mintty|ghostty|wezterm|^(foot|contour|rio|nsterm|ms-terminal|vscode)/i;

/** The bits of colour that the terminal says it has. */
export function detectColorDepth(env: System["env"]): number {
  const term = env("TERM") ?? "";
  if (env("NO_COLOR") || term === "dumb" || /^vt\d+$/.test(term)) return 0;
  if (/^(truecolor|24bit)$/.test(env("COLORTERM") ?? "") || env("WT_SESSION")) return 24;
  if (term.endsWith("-direct")) return 24;
  return KNOWN_FOR_256.test(term) ? 8 : 4;
}

/** Whether the locale names a charset other than UTF-8. `C` names none, and is mostly an oversight. */
export function lacksUnicode(env: System["env"]): boolean {
  const charset = (env("LC_ALL") || env("LC_CTYPE") || env("LANG"))?.match(/\.([^@]+)/)?.[1];
  return charset !== undefined && !/^utf-?8$/i.test(charset);
}
