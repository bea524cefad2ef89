import {
  API_VERSION,
  type Look,
  type Plugin,
  type Role,
  type Scene,
  type Theme,
} from "../../core/api/mod.ts";

/** Without `art`, the renderer draws joined beads as one shape. The joints suit a theme's own art. */
const BEAD: Look = {
  colors: "palette",
  joints: ["", "", "▀█"],
  ascii: { joints: ["", "=|", "=|"] },
};

/** The default theme has a look for every role, and so passes them on to all others. */
export const ROLE_LOOKS: Readonly<Record<Role, Look>> = {
  void: { body: "flat", ground: "page" },
  floor: { body: "flat" },
  wall: {
    body: "textured",
    art: ["░░", "─┴─┬\n─┬─┴", "──┴──┬\n──┬──┴\n──┴──┬"],
    ascii: { art: ["##", "####\n####", "######\n######\n######"] },
  },
  goal: {
    body: "flat",
    art: ["▪ ", " ▄▄ \n ▀▀ ", "      \n  ██  \n      "],
    ascii: { art: ["()", " /\\ \n \\/ ", "      \n  ()  \n      "] },
  },
  box: {
    art: ["▇▊", "┌──┐\n└──┘", "┌────┐\n│████│\n└────┘"],
    ascii: { art: ["[]", "+--+\n+--+", "+----+\n|████|\n+----+"] },
  },
  boxOnGoal: {
    art: ["*▊", "╔══╗\n╚══╝", "╔════╗\n║█**█║\n╚════╝"],
    ascii: { art: ["**", "*==*\n*==*", "*====*\n|█**█|\n*====*"] },
  },
  player: {
    art: ["oo", "▐oo▌\n▝▛▜▘", " ▄▄▄▄ \n▐█oo█▌\n ▜▀▀▛ "],
    ascii: { art: ["oo", "(oo)\n /\\ ", " (oo) \n-|██|-\n /  \\ "] },
  },
  playerOnGoal: {
    ground: "boxOnGoal",
    art: ["^^", "▐^^▌\n▝▛▜▘", " ▄▄▄▄ \n▐█^^█▌\n ▜▀▀▛ "],
    ascii: { art: ["^^", "(^^)\n /\\ ", " (^^) \n-|██|-\n /  \\ "] },
  },
  slot: { body: "flat" },
  bead: BEAD,
  fixedBead: BEAD,
  on: {
    art: ["**", "▟*▙ \n▝▀▘ ", "▄███▄ \n██*██ \n ▀▀▀  "],
    ascii: { art: ["**", "*** \n    ", "***** \n***** \n      "] },
  },
  off: {
    body: "flat",
    art: ["· ", "( ) \n    ", "╭───╮ \n│   │ \n╰───╯ "],
    ascii: { art: [". ", "( ) \n    ", ".---. \n'---' \n      "] },
  },
};

/** These are for floor that a game says no more about. */
export const FLOOR_LOOKS: Readonly<Record<string, Look>> = {
  // The dots let a player count the squares. In ASCII they would pass for goals.
  dotted: { colors: "off", art: ["· ", " ·  \n    ", "      \n  ·   \n      "] },
  dead: {
    colors: "off",
    art: ["╱╱", "╱╱╱╱\n╱╱╱╱", "╱╱╱╱╱╱\n╱╱╱╱╱╱\n╱╱╱╱╱╱"],
    ascii: { art: ["//", "////\n////", "//////\n//////\n//////"] },
  },
};

const SAMPLE_ROLES: Readonly<Record<string, Role>> = {
  "#": "wall",
  "@": "player",
  $: "box",
  ".": "goal",
  "*": "boxOnGoal",
  " ": "floor",
  "-": "slot",
};

const SAMPLE: Scene = {
  status: [],
  board: ["#######", "#@$. *#", "#AABB-#", "#AC--D#", "#######"].map((row) =>
    [...row].map((glyph) =>
      SAMPLE_ROLES[glyph]
        ? { glyph, role: SAMPLE_ROLES[glyph] }
        : { glyph, role: "bead", color: "ABCD".indexOf(glyph) }
    )
  ),
};

/**
 * This default fills the gaps in all other themes. What changes at every step has colours
 * from the 256 that terminals number, since those take the fewest bytes.
 */
const dark: Theme = {
  id: "dark",
  sample: SAMPLE,
  styles: {
    page: { fg: "#dadada", bg: "#121212" },
    bar: { fg: "#d8dce6", bg: "#2a2e3b" },
    accent: { fg: "#ffc857", bold: true },
    muted: { fg: "#8d94a6" },
    good: { fg: "#7ee08a" },
    bad: { fg: "#ff8a80" },
    selection: { fg: "#15171e", bg: "#ffc857", bold: true },

    floor: { bg: "#262626" },
    wall: { fg: "#4a5064", bg: "#646b82" },
    goal: { fg: "#5fd75f", bold: true },
    box: { fg: "#875f00", bg: "#ffaf5f", bold: true },
    boxOnGoal: { fg: "#005f00", bg: "#5fd75f", bold: true },
    player: { fg: "#000000", bg: "#5fafff", bold: true },
    playerOnGoal: { fg: "#ffffff", bg: "#005fff", bold: true },
    slot: { fg: "#8a8a8a", bg: "#262626" },
    on: { fg: "#6b4b00", bg: "#ffd75f", bold: true },
    off: { fg: "#646b82" },

    cursor: { fg: "#15171e", bg: "#f2f4f8", bold: true },
    selected: { fg: "#3a2a00", bg: "#fff176", bold: true },
    option: { fg: "#cfe8ff", bg: "#2f5682", bold: true },
    hint: { fg: "#2b0a3d", bg: "#dba4ff", bold: true },
    danger: { fg: "#ffffff", bg: "#d63a3a", bold: true },
    ghost: { bg: "#1c1c1c", bold: true },
    collision: { fg: "#ffffff", bg: "#b02a2a", bold: true },
  },
  looks: { ...ROLE_LOOKS, ...FLOOR_LOOKS },
  // deno-fmt-ignore
  palette: [
    "#ff9538", "#f4524d", "#4f7dff", "#ffd0b8", "#2fae66", "#f2f2f2",
    "#6fd8ff", "#ff74c0", "#ffe14d", "#b07cff", "#a6e84a", "#a3abbd",
    "#9fe4ff", "#ff9538", "#4a5cf0", "#ff4f45", "#ff8ccb", "#6ff0c4",
    "#b8324f", "#1f9e62", "#b5e03c", "#2fa8f5", "#a873f5", "#ffe14d",
  ],
};

const light: Theme = {
  id: "light",
  styles: {
    page: { fg: "#2a2723", bg: "#fbf8f1" },
    bar: { fg: "#2a2723", bg: "#dfd8c8" },
    accent: { fg: "#9a4a00", bold: true },
    muted: { fg: "#6b655a" },
    good: { fg: "#176b2c" },
    bad: { fg: "#b3261e" },
    selection: { fg: "#ffffff", bg: "#9a4a00", bold: true },

    floor: { bg: "#ebe5d6" },
    wall: { fg: "#a59b88", bg: "#7f7666" },
    goal: { fg: "#2f9246", bold: true },
    box: { fg: "#4d2c08", bg: "#dc9a45", bold: true },
    boxOnGoal: { fg: "#ffffff", bg: "#2f9246", bold: true },
    player: { fg: "#ffffff", bg: "#1b66c9", bold: true },
    playerOnGoal: { fg: "#ffffff", bg: "#0a2f6b", bold: true },
    slot: { fg: "#8a816f", bg: "#ebe5d6" },
    on: { fg: "#4d3500", bg: "#f2b600", bold: true },
    off: { fg: "#8a816f" },

    cursor: { fg: "#ffffff", bg: "#2a2723", bold: true },
    selected: { fg: "#3a2a00", bg: "#ffdf3d", bold: true },
    option: { fg: "#0f3d7a", bg: "#b5d3f7", bold: true },
    hint: { fg: "#ffffff", bg: "#8440c4", bold: true },
    ghost: { bg: "#ffffff", bold: true },
  },
  // deno-fmt-ignore
  palette: [
    "#e57400", "#cf2a27", "#2450cc", "#c98f6f", "#157a43", "#3d3a36",
    "#1a9fcc", "#dd4a9e", "#c9a400", "#7d43cc", "#6fae12", "#858c9b",
    "#4fb4d9", "#e57400", "#1f35a8", "#dc2f27", "#dd4a9e", "#22b592",
    "#861c33", "#157a43", "#7fa80c", "#1479d1", "#7d43cc", "#c9a400",
  ],
};

/**
 * This sets blue against orange and light against dark, after Okabe and Ito. A test keeps the
 * pieces apart.
 */
export const colorblind: Theme = {
  id: "colorblind",
  styles: {
    good: { fg: "#56b4e9" },
    bad: { fg: "#ffab40" },
    goal: { fg: "#56b4e9", bold: true },
    box: { fg: "#3d2900", bg: "#e69f00", bold: true },
    boxOnGoal: { fg: "#ffffff", bg: "#0072b2", bold: true },
    player: { fg: "#000000", bg: "#ffffff", bold: true },
    playerOnGoal: { fg: "#000000", bg: "#99ddff", bold: true },
    cursor: { fg: "#000000", bg: "#56b4e9", bold: true },
    selected: { fg: "#000000", bg: "#f0e442", bold: true },
    hint: { fg: "#000000", bg: "#cc79a7", bold: true },
    danger: { fg: "#ffffff", bg: "#b34a00", bold: true },
    collision: { fg: "#ffffff", bg: "#b34a00", bold: true },
  },
  // deno-fmt-ignore
  palette: [
    "#e7a100", "#cf5900", "#005ec3", "#edde88", "#008c74", "#ffffff",
    "#56b4e9", "#d48a5b", "#f9f63f", "#a94598", "#5544ee", "#a0be9a",
  ],
};

const plugin: Plugin = {
  id: "themes",
  api: API_VERSION,
  themes: [dark, light, colorblind, { id: "ascii", ascii: true }],
};

export default plugin;
