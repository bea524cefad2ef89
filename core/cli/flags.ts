/** Every flag, with what its value is called, or nothing for a switch. `flag.NAME` explains it. */
export const FLAGS = {
  level: "N",
  password: "WORD",
  seed: "S",
  difficulty: "1-5",
  "time-limit": "SECONDS",
  threads: "N",
  memory: "MB",
  optimal: undefined,
  by: "SCORE",
  count: undefined,
  moves: "TEXT",
  to: "FORMAT",
  mine: undefined,
  encoding: "NAME",
  trust: undefined,
  replace: undefined,
  missing: undefined,
  js: undefined,
  json: undefined,
  renderer: "NAME",
  lang: "CODE",
  theme: "NAME",
  plugin: "PATH",
  help: undefined,
  version: undefined,
} as const;

export type Flag = keyof typeof FLAGS;

/** Accepted by every subcommand. */
export const GLOBAL_FLAGS: readonly Flag[] = [
  "renderer",
  "lang",
  "theme",
  "plugin",
  "trust",
  "help",
  "version",
];
