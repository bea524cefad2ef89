import type { Theme } from "../../core/mod.ts";

/** Blue against orange and light against dark, after Okabe and Ito. A test keeps the pieces apart. */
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
