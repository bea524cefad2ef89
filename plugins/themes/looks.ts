import type { Look, Role } from "../../core/api/mod.ts";

const BEAD: Look = {
  colors: "palette",
  ground: "slot",
  joints: ["", "", "▀█"],
  ghostArt: ["§ ", "(§) \n    ", "╭───╮ \n│ § │ \n╰───╯ "],
  ghostJoints: ["", "─│", "─┬"],
  ascii: {
    joints: ["", "=|", "=|"],
    ghostArt: ["§:", ":§: \n    ", ".---. \n: § : \n'---' "],
    ghostJoints: ["", "-|", "-+"],
  },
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
    art: ["▟▙", "▐^^▌\n▝▛▜▘", " ▄▄▄▄ \n▐█^^█▌\n ▜▀▀▛ "],
    ascii: { art: ["^^", "(^^)\n /\\ ", " (^^) \n-|██|-\n /  \\ "] },
  },
  slot: {
    body: "flat",
    art: ["· ", " ·  \n    ", "      \n  ·   \n      "],
    ascii: { art: [". ", " .  \n    ", "      \n  .   \n      "] },
  },
  bead: {
    ...BEAD,
    art: ["§█", "▟§█▙\n▜██▛", "▄███▄ \n██§██ \n ▀▀▀  "],
    ascii: { ...BEAD.ascii, art: ["§█", "(§) \n    ", "/███\\ \n\\█§█/ \n      "] },
  },
  fixedBead: {
    ...BEAD,
    art: ["§·", "▟§·▙\n▜██▛", "▄███▄ \n█·§·█ \n ▀▀▀  "],
    ascii: { ...BEAD.ascii, art: ["§.", "[§] \n    ", "[███] \n[█§█] \n      "] },
  },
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
  dotted: { colors: "off", art: ROLE_LOOKS.slot.art },
  dead: {
    colors: "off",
    art: ["╱╱", "╱╱╱╱\n╱╱╱╱", "╱╱╱╱╱╱\n╱╱╱╱╱╱\n╱╱╱╱╱╱"],
    ascii: { art: ["//", "////\n////", "//////\n//////\n//////"] },
  },
};
