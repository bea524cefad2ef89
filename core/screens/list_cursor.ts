import { type Action, type ActionInfo, bind } from "../keys/action.ts";
import { LIST } from "../keys/defaults/list.ts";
import type { Input } from "./screen.ts";

const PAGE = 10;

// deno-fmt-ignore
const STEPS: Readonly<Record<string, number>> = {
  up: -1, down: 1, wheelUp: -1, wheelDown: 1,
  pageUp: -PAGE, pageDown: PAGE, first: -Infinity, last: Infinity,
};

/** An index into a list, moved by keys and wheel. */
export class ListCursor {
  index: number;
  readonly #last: () => number;

  constructor(last: () => number, index = 0) {
    this.#last = last;
    this.index = index;
  }

  actions(changes?: Partial<ActionInfo>): Action[] {
    const move = (way: string): void => this.#move(way);
    return [
      bind(LIST.move, move, changes),
      bind(LIST.jump, move, { ...changes, label: undefined }),
    ];
  }

  followWheel(input: Input): void {
    if (input.type === "mouse" && Object.hasOwn(STEPS, input.action)) this.#move(input.action);
  }

  #move(way: string): void {
    this.index = Math.max(0, Math.min(this.#last(), this.index + STEPS[way]));
  }
}

/** The row that was clicked, if one was. */
export function clickedRow(input: Input): number | undefined {
  return input.type === "mouse" && input.action === "click" ? input.target.row : undefined;
}
