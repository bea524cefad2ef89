import type { Action } from "../../keys/action.ts";
import { isWord } from "../../keys/words.ts";
import { message } from "../../messages.ts";
import { playAtOnce } from "../../solving/searching_moves.ts";
import { Looking } from "../play/looking.ts";
import { PlayInput, type Table } from "../play/play_input.ts";
import { runLine } from "../play/typed_line.ts";
import type { Input, Screen, View } from "../screen.ts";
import { editorActions } from "./actions.ts";
import type { Desk } from "./desk.ts";
import { Drawing } from "./drawing.ts";
import { OVERWRITE } from "./files.ts";
import { pasteInto } from "./tools.ts";
import { LiveVerdict } from "./verdict.ts";

/** Editing the levels of one collection, in any game. It only wires its parts together. */
export class EditorScreen implements Screen {
  readonly isTyping = true;
  readonly #desk: Desk;
  readonly #drawing: Drawing;
  readonly #verdict: LiveVerdict;
  /** The game's own controls, for a game whose levels can be built by playing. */
  readonly #input: PlayInput;
  readonly #shared: readonly Action[];
  readonly #looking: Looking;
  #prefersDrawing = false;

  constructor(desk: Desk) {
    const { session, book: { editor } } = desk;
    this.#desk = desk;
    this.#looking = new Looking(session, desk.book.game);
    this.#drawing = new Drawing(desk);
    this.#verdict = new LiveVerdict(desk);
    this.#input = new PlayInput(session, this.#arranging(), (line) => this.#runLine(line));
    this.#shared = editorActions(desk, {
      leave: () => session.remove(this),
      switchMode: editor.arranging && (() => void (this.#prefersDrawing = !this.#prefersDrawing)),
      inMode: () => this.#state() === undefined ? this.#drawing.actions() : this.#input.own,
    });
  }

  view(): View {
    const { book: { game }, session } = this.#desk, state = this.#state();
    // Whatever changed the level, here or in a menu above, ends in a frame.
    if (session.mode.hasKeys) this.#verdict.follow();
    const scene = state === undefined
      ? this.#drawing.scene()
      : game.view(state, this.#input.interaction);
    return {
      screen: "editor",
      title: this.#desk.title(),
      scene: this.#verdict.drawOn(scene),
      viewpoint: this.#looking.at(scene),
      drag: true,
      ...state !== undefined && { prompt: this.#input.prompt(), hover: game.controls?.hover },
    };
  }

  actions(): Action[] {
    const shared = [...this.#shared, ...this.#looking.actions({ isTyped: true })];
    if (this.#state() === undefined) return [...this.#drawing.actions(), ...shared];
    // The key bar has room for the first of the game's keys only.
    const own = this.#input.actions(shared), shown = own.find(({ label }) => label);
    return own.map((action) =>
      action === shown || this.#shared.includes(action) ? action : { ...action, label: undefined }
    );
  }

  type(key: string): void {
    // Mending the last fault of a board must not take the pen out of the player's hand.
    this.#prefersDrawing = this.#state() === undefined;
    if (this.#prefersDrawing) this.#drawing.type(key);
    else this.#input.type(key);
  }

  async handle(input: Input): Promise<void> {
    if (this.#looking.takes(input)) return;
    if (input.type === "paste" && await pasteInto(this.#desk, input.text)) return;
    if (input.type === "line") return await this.#runLine(input.text);
    if (this.#state() !== undefined) return await this.#input.handle(input);
    if (input.type === "paste") this.#desk.session.say(message("paste.noLevel"), "bad");
    else this.#drawing.handle(input);
  }

  /** In line mode the verdict has to be there before the frame is printed. */
  settle(): void {
    this.#verdict.follow();
  }

  close(): void {
    this.#verdict.close();
    this.#desk.book.close();
  }

  /** The position to arrange, or nothing while cells are drawn. */
  #state(): unknown {
    const { book: { editor }, canvas } = this.#desk;
    return this.#prefersDrawing ? undefined : editor.arranging?.stateOf(canvas);
  }

  #arranging(): Table {
    const desk = this.#desk, { book, session } = desk, stateOf = (): unknown => this.#state();
    const play = (moves: readonly string[]): void => {
      const run = playAtOnce(book.game, stateOf(), moves),
        refusal = run ? run.refusal : message("search.cancelled");
      if (refusal) session.say(refusal, "bad");
      if (!run?.moves.length) return;
      desk.draw(book.editor.arranging!.sketchOf(run.state));
      this.#input.reset();
    };
    const match = {
      game: book.game,
      get level() {
        return book.level;
      },
      get state() {
        return stateOf();
      },
    };
    return { match, play, undo: () => void book.travel(-1), step() {} };
  }

  async #runLine(line: string): Promise<void> {
    const { session } = this.#desk, actions = [...this.#drawing.actions(), ...this.#shared];
    const [, word, argument] = line.match(/^\s*:?(\S*) ?(.*)$/s)!;
    const { insist } = this.#desk;
    this.#desk.insist = undefined;
    if (insist && word === OVERWRITE) return await insist();
    const action = actions.find(({ name }) =>
      name && isWord(session.runtime.translator, word.toLowerCase(), name)
    );
    if (action) await action.run(argument.trimEnd(), "");
    else if (this.#state() !== undefined) await runLine(session, this.#arranging(), actions, line);
    else if (word) session.say(message("editor.unknownWord", { word: word.slice(0, 20) }), "bad");
  }
}
