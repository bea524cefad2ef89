import { folded } from "../text/folded.ts";
import type { TreeNode } from "./move_tree.ts";

type Mark = readonly [name: string, node: TreeNode];

/**
 * The marks of a tree, while other copies of the program may set marks too. Where two have given
 * one name to different positions, each keeps the name for its own and has the other as `name (2)`.
 */
export class Marks {
  readonly #marks: Map<string, TreeNode>;
  /** Who set a mark since the level was opened, if anyone did. */
  readonly #setBy = new Map<string, "this" | "other">();
  /** Marks that were moved here, and that the saved game may still have in their old place. */
  #moved: Mark[] = [];

  constructor(marks: Map<string, TreeNode>) {
    this.#marks = marks;
  }

  /** True if another copy's mark had to be renamed for it. */
  set(name: string, node: TreeNode): boolean {
    const old = this.#marks.get(name), isOthers = this.#setBy.get(name) === "other";
    this.#marks.set(name, node);
    this.#setBy.set(name, "this");
    if (old && isOthers) this.#add([name, old], "other");
    else if (old) this.#moved.push([name, old]);
    return isOthers;
  }

  /** Takes in the marks of the saved game. */
  merge(saved: readonly Mark[]): void {
    const others = [...this.#marks].filter(([name]) => this.#setBy.get(name) !== "this");
    const found = new Map(others.filter(([name]) => !this.#setBy.has(name)));
    for (const [name] of others) {
      this.#marks.delete(name);
      this.#setBy.delete(name);
    }
    for (const mark of saved.filter((mark) => !isAmong(mark, this.#moved))) {
      this.#add(mark, found.get(mark[0]) === mark[1] ? undefined : "other");
    }
    // No mark is ever deleted, so one that the saved game lacks went with a damaged file.
    for (const mark of others) if (!this.#has(mark[0])) this.#add(mark, "other");
  }

  /** The saved game has all that was set so far. */
  saved(): void {
    this.#moved = [];
  }

  #add(mark: Mark, setBy?: "other"): void {
    if (isAmong(mark, [...this.#marks])) return;
    let [name] = mark;
    for (let number = 2; this.#has(name); number++) name = `${stemOf(name)} (${number})`;
    this.#marks.set(name, mark[1]);
    if (setBy) this.#setBy.set(name, setBy);
  }

  #has(name: string): boolean {
    return [...this.#marks.keys()].some((known) => folded(known) === folded(name));
  }
}

function isAmong([name, node]: Mark, marks: readonly Mark[]): boolean {
  return marks.some(([other, at]) => at === node && folded(stemOf(other)) === folded(stemOf(name)));
}

function stemOf(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}
