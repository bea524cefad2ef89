import { declare } from "../action.ts";

/** The replay viewer. */
export const REPLAY = declare("viewer.", {
  pause: { keys: ["space", "enter"], label: "key.pause" },
  stepBack: { keys: ["left"], label: "key.stepBack" },
  step: { keys: ["right"], label: "key.step" },
  jump: {
    bindings: [
      { argument: "pageUp", keys: ["pageup"] },
      { argument: "pageDown", keys: ["pagedown"] },
      { argument: "first", keys: ["home"] },
      { argument: "last", keys: ["end"] },
    ],
  },
  takeOver: { keys: ["t"], label: "key.takeOver" },
  faster: { keys: ["+", "=", "up"], label: "key.faster" },
  slower: { keys: ["-", "down"], label: "key.slower" },
});
