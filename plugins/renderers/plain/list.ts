import { type List, message } from "../../../core/api/mod.ts";
import type { Say } from "./scene.ts";

/** The rows of a menu, numbered, or of a table. */
export function listLines(list: List, say: Say): string[] {
  return Array.from({ length: list.length }, (_, index) => {
    const { label, detail, badge, heading } = list.row(index);
    if (heading) return `\n${say(label)}`;
    const number = list.selected === undefined ? "" : `${index + 1}. `;
    const mark = badge ? ` [${say(message(`badge.${badge}`))}]` : "";
    return `${number}${say(label)}${detail ? ` - ${say(detail)}` : ""}${mark}`;
  });
}
