import type { Theme } from "../../core/mod.ts";
import { FLOOR_LOOKS, ROLE_LOOKS } from "./looks.ts";

/**
 * The default, which fills the gaps in all other themes. What changes at every step has colours
 * from the 256 that terminals number, since those take the fewest bytes.
 */
export const dark: Theme = {
  id: "dark",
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
    ghost: { bg: "#3b4256", bold: true },
    collision: { fg: "#ffffff", bg: "#b02a2a", bold: true },
  },
  looks: { ...ROLE_LOOKS, ...FLOOR_LOOKS },
  // deno-fmt-ignore
  palette: [
    "#ff9538", "#f4524d", "#4f7dff", "#ffd0b8", "#2fae66", "#f2f2f2",
    "#6fd8ff", "#ff74c0", "#ffe14d", "#b07cff", "#a6e84a", "#a3abbd",
  ],
};
