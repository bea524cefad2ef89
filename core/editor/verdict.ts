import { type Assessment, message, type Scene } from "../api/mod.ts";
import { trimmed } from "./canvas.ts";
import type { EditorContext } from "./context.ts";
import { assessJob } from "./jobs.ts";

/** A held key, or a stroke of the mouse, starts no search until it rests. */
const PAUSE_MS = 15;

/** A worker assesses the level while it is being edited. */
export class LiveVerdict {
  readonly #context: EditorContext;
  #known?: Assessment;
  #sketchJson?: string;
  #isSearching = false;
  #stop = (): void => {};

  constructor(context: EditorContext) {
    this.#context = context;
  }

  /** Starts anew if the drawing has changed. */
  follow(): void {
    const { session, document: { game }, sketch } = this.#context,
      sketchJson = JSON.stringify(sketch);
    if (sketchJson === this.#sketchJson) return;
    this.close();
    this.#sketchJson = sketchJson;
    this.#isSearching = true;
    // The words stay until there are new ones, so that they do not flicker. The marks would be wrong.
    this.#known = this.#known && { ...this.#known, marks: undefined };
    const timeLimit = this.#context.byInput.verdictMs;
    this.#stop = session.startInBackground(async (task) => {
      await task.run(game, assessJob({ sketch, timeLimit }), (known) => {
        this.#known = known;
        session.redraw();
      });
      if (sketchJson === this.#sketchJson) this.#isSearching = false;
    }, PAUSE_MS);
  }

  drawOn(scene: Scene): Scene {
    const { status = "unknown", facts = [], note, marks = [] } = this.#known ?? {};
    const { corner } = trimmed(this.#context.document.editor, this.#context.canvas);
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
    this.#sketchJson = undefined;
  }
}
