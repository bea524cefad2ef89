import { type Assessment, message, type Scene } from "../api/mod.ts";
import { trimmed } from "./canvas.ts";
import type { Desk } from "./context.ts";
import { assessJob } from "./jobs.ts";

/** A held key, or a stroke of the mouse, starts no search until it rests. */
const PAUSE_MS = 15;

/** What a worker has found out about the level in hand. */
export class LiveVerdict {
  readonly #desk: Desk;
  #known?: Assessment;
  #subject?: string;
  #isSearching = false;
  #stop = (): void => {};

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** Starts anew if the drawing has changed. */
  follow(): void {
    const { session, book: { game }, drawing: sketch } = this.#desk,
      subject = JSON.stringify(sketch);
    if (subject === this.#subject) return;
    this.close();
    this.#subject = subject;
    this.#isSearching = true;
    // The words stay until there are new ones, so that they do not flicker. The marks would be wrong.
    this.#known = this.#known && { ...this.#known, marks: undefined };
    const timeLimit = this.#desk.setup.verdictMs;
    this.#stop = session.startInBackground(async (task) => {
      await task.run(game, assessJob({ sketch, timeLimit }), (known) => {
        this.#known = known;
        session.redraw();
      });
      if (subject === this.#subject) this.#isSearching = false;
    }, PAUSE_MS);
  }

  drawOn(scene: Scene): Scene {
    const { status = "unknown", facts = [], note, marks = [] } = this.#known ?? {};
    const { corner } = trimmed(this.#desk.book.editor, this.#desk.canvas);
    const placed = marks.map((mark) => ({ ...mark, x: mark.x + corner.x, y: mark.y + corner.y }));
    const word = message(
      `editor.status.${status === "unknown" && this.#isSearching ? "searching" : status}`,
    );
    return {
      ...scene,
      status: [word, ...facts],
      note: scene.note ?? note,
      marks: [...placed, ...scene.marks ?? []],
    };
  }

  close(): void {
    this.#stop();
    this.#subject = undefined;
  }
}
