import { type Game, type Level, message } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";
import { isWord } from "../keys/words.ts";
import { BoardView } from "../play/board_view.ts";
import { type InputTarget, PlayInput, runLine } from "../play/play_input.ts";
import { playAtOnce } from "../search/jobs.ts";
import { labelled } from "../session/cell_names.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { editorActions, pasteInto } from "./actions.ts";
import { Desk } from "./context.ts";
import { Workbook } from "./document.ts";
import { addBlank } from "./menus.ts";
import { Drawing } from "./pen.ts";
import { OVERWRITE } from "./save_dialogs.ts";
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
  readonly #boardView: BoardView;
  #prefersDrawing = false;

  constructor(desk: Desk) {
    const { session, book: { editor } } = desk;
    this.#desk = desk;
    this.#boardView = new BoardView(session, desk.book.game);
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
    const desk = this.#desk, { game } = desk.book, state = this.#state(), verdict = this.#verdict;
    const scene = state === undefined
      ? desk.sceneOf(desk.canvas)
      : game.view(state, this.#input.interaction);
    const view = {
      screen: "editor",
      title: desk.title(),
      scene: verdict.drawOn(scene),
      viewpoint: this.#boardView.at(scene),
      drag: true,
    };
    if (state !== undefined) {
      return { ...view, prompt: this.#input.prompt(), hover: game.controls?.hover };
    }
    return {
      ...view,
      onScreen: () => ({ scene: verdict.drawOn(this.#drawing.withTools(scene)) }),
      inLines: () => ({ scene: labelled(view.scene) }),
    };
  }

  actions(): Action[] {
    const shared = [...this.#shared, ...this.#boardView.actions({ isTyped: true })];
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
    if (this.#boardView.takes(input)) return;
    if (input.type === "paste" && await pasteInto(this.#desk, input.text)) return;
    if (input.type === "line") return await this.#runLine(input.text);
    if (this.#state() !== undefined) return await this.#input.handle(input);
    if (input.type === "paste") this.#desk.session.say(message("paste.noLevel"), "bad");
    else this.#drawing.handle(input);
  }

  /** Whatever changed the level, here or in a menu above, ends in a frame. */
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

  #arranging(): InputTarget {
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

/** Shows a workbook. `copy` joins its levels; without any, it starts from an empty board. */
export function showEditor(session: Session, book: Workbook, copy?: Level): void {
  const desk = new Desk(session, book);
  const show = (): void => {
    session.push(new EditorScreen(desk));
    const greeting = book.recovery
      ? `editor.${book.recovery}`
      : desk.setup.welcome(book, copy !== undefined);
    if (greeting) session.say(message(greeting));
    if (book.waiting > 0) session.say(message("editor.waiting", { count: book.waiting }));
  };
  if (copy) desk.add(copy);
  if (book.levels.length > 0) show();
  else addBlank(desk, show);
}

/** Opens the draft that has no file yet. */
export async function editNew(session: Session, game: Game, copy?: Level): Promise<void> {
  showEditor(session, await Workbook.open(session.runtime, game), copy);
}
