import type { MouseReport } from "./events.ts";

// deno-fmt-ignore
const ACTIONS: Readonly<Record<number, MouseReport["action"]>> = {
  0: "click", 2: "rightClick", 3: "release", 32: "drag", 35: "move", 64: "wheelUp", 65: "wheelDown",
};
const MODIFIER_BITS = 4 | 8 | 16;
/** Older reports add this to their numbers, to make them printable. */
const OFFSET = 32;

/** Reads `ESC [ < button ; column ; row M`, or the same from rxvt, which has no `<`. */
export function numericReport(parameters: string, final: string): MouseReport | undefined {
  const [button, column, row] = parameters.replace("<", "").split(";").map(Number);
  const event = report(parameters.startsWith("<") ? button : button - OFFSET, column, row);
  if (final === "M") return event;
  return event?.action === "click" ? { ...event, action: "release" } : undefined;
}

/** Reads the three bytes after `ESC [ M`, from a terminal that knows no newer form. */
export function byteReport(bytes: string): MouseReport | undefined {
  // Past column 95 the bytes are not UTF-8, so the place was lost in decoding.
  if (bytes.includes("\ufffd")) return undefined;
  const [button, column, row] = [...bytes].map((byte) => byte.charCodeAt(0) - OFFSET);
  return report(button, column, row);
}

function report(button: number, column: number, row: number): MouseReport | undefined {
  const action = ACTIONS[button & ~MODIFIER_BITS];
  if (!action || !(column > 0 && row > 0)) return undefined;
  return { type: "mouse", action, position: { x: column - 1, y: row - 1 } };
}
