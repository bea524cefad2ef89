import type { Theme } from "../../core/mod.ts";

export const light: Theme = {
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
  ],
};
