import { type Game, type Level, message } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";
import { isWord } from "../keys/keymap.ts";
import { BoardView } from "../play/board_view.ts";
import { type InputTarget, PlayInput, runLine } from "../play/play_input.ts";
import { playAtOnce } from "../search/jobs.ts";
import { labelled } from "../session/mode.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { editorActions, pasteInto } from "./actions.ts";
import { CellPainter } from "./cell_painter.ts";
import { EditorContext } from "./context.ts";
import { EditorDocument } from "./document.ts";
import { addBlank } from "./menus.ts";
import { SaveDialogs } from "./save_dialogs.ts";
import { keepAction } from "./trial.ts";
import { LiveVerdict } from "./verdict.ts";

class EditorScreen implements Screen {
  readonly isTyping = true;
  readonly #context: EditorContext;
  readonly #saving: SaveDialogs;
  readonly #painter: CellPainter;
  readonly #verdict: LiveVerdict;
  /** These are the game's own controls, for a game whose levels can be built by playing. */
  readonly #input: PlayInput;
  readonly #shared: readonly Action[];
  readonly #boardView: BoardView;
  #prefersDrawing = false;

  constructor(context: EditorContext, saving: SaveDialogs) {
    const { session, document: { editor } } = context;
    this.#context = context;
    this.#saving = saving;
    this.#boardView = new BoardView(session, context.document.game);
    this.#painter = new CellPainter(context);
    this.#verdict = new LiveVerdict(context);
    this.#input = new PlayInput(session, this.#arranging(), (line) => this.#runLine(line));
    this.#shared = editorActions(context, saving, {
      leave: () => session.remove(this),
      switchMode: editor.arranging && (() => void (this.#prefersDrawing = !this.#prefersDrawing)),
      inMode: () => this.#state() === undefined ? this.#painter.actionsForHelp() : this.#input.own,
    });
  }

  view(): View {
    const context = this.#context,
      { game } = context.document,
      state = this.#state(),
      verdict = this.#verdict;
    const scene = state === undefined
      ? context.sceneOf(context.canvas)
      : game.view(state, this.#input.interaction);
    const view = {
      screen: "editor",
      title: context.title(),
      scene: verdict.drawOn(scene),
      viewpoint: this.#boardView.at(scene),
      drag: true,
    };
    if (state !== undefined) {
      return { ...view, prompt: this.#input.prompt(), hover: game.controls?.hover };
    }
    return {
      ...view,
      onScreen: () => ({ scene: verdict.drawOn(this.#painter.withCursorAndBrushes(scene)) }),
      inLines: () => ({ scene: labelled(view.scene) }),
    };
  }

  actions(): Action[] {
    const editing = this.#editingActions();
    const shared = [...editing, ...this.#boardView.actions({ isTyped: true })];
    if (this.#state() === undefined) {
      // The selection's keys fill the key bar.
      const rest = this.#painter.hasSelection
        ? shared.map((action) => ({ ...action, label: undefined }))
        : shared;
      return [...this.#painter.actions(), ...rest];
    }
    // The key bar has room for the first of the game's keys only.
    const own = this.#input.actions(shared), shown = own.find(({ label }) => label);
    return own.map((action) =>
      action === shown || editing.includes(action) ? action : { ...action, label: undefined }
    );
  }

  type(key: string): void {
    // Mending the last fault of a board must not take the pen out of the player's hand.
    this.#prefersDrawing = this.#state() === undefined;
    if (this.#prefersDrawing) this.#painter.type(key);
    else this.#input.type(key);
  }

  async handle(input: Input): Promise<void> {
    if (this.#boardView.takes(input)) return;
    if (input.type === "paste" && await pasteInto(this.#context, input.text)) return;
    if (input.type === "line") return await this.#runLine(input.text);
    if (this.#state() !== undefined) return await this.#input.handle(input);
    if (input.type === "paste") this.#context.session.say(message("paste.noLevel"), "bad");
    else this.#painter.handle(input);
  }

  /** Whatever changed the level, here or in a menu above, ends in a frame. */
  settle(): void {
    this.#verdict.follow();
  }

  close(): void {
    this.#verdict.close();
    this.#context.document.close();
  }

  #editingActions(): Action[] {
    return [...keepAction(this.#context), ...this.#shared];
  }

  /** Gives the position to arrange, or nothing while cells are drawn. */
  #state(): unknown {
    const { document: { editor }, canvas } = this.#context;
    return this.#prefersDrawing ? undefined : editor.arranging?.stateOf(canvas);
  }

  #arranging(): InputTarget {
    const context = this.#context,
      { document, session } = context,
      stateOf = (): unknown => this.#state();
    const play = (moves: readonly string[]): void => {
      const run = playAtOnce(document.game, stateOf(), moves),
        refusal = run ? run.refusal : message("search.cancelled");
      if (refusal) session.say(refusal, "bad");
      if (!run?.moves.length) return;
      context.draw(document.editor.arranging!.sketchOf(run.state));
      this.#input.reset();
    };
    const match = {
      game: document.game,
      get level() {
        return document.level;
      },
      get state() {
        return stateOf();
      },
    };
    return { match, play, undo: () => void document.undo(), step() {} };
  }

  async #runLine(line: string): Promise<void> {
    const { session } = this.#context,
      actions = [...this.#painter.actions(), ...this.#editingActions()];
    const [, word, argument] = line.match(/^\s*:?(\S*) ?(.*)$/s)!;
    if (await this.#saving.answerRefusal(word)) return;
    const action = actions.find(({ name }) =>
      name && isWord(session.runtime.translator, word.toLowerCase(), name)
    );
    if (action) await action.run(argument.trimEnd(), "");
    else if (this.#state() !== undefined) await runLine(session, this.#arranging(), actions, line);
    else if (word) session.say(message("editor.unknownWord", { word: word.slice(0, 20) }), "bad");
  }
}

/** Shows a document. `copy` joins its levels; without any, it starts from an empty board. */
export function showEditor(session: Session, document: EditorDocument, copy?: Level): SaveDialogs {
  const context = new EditorContext(session, document), saving = new SaveDialogs(context);
  const show = (): void => {
    session.push(new EditorScreen(context, saving));
    const { kind, waiting: count = 0 } = document.recovery ?? {};
    const greeting = kind
      ? `editor.${kind}`
      : context.byInput.welcome(document, copy !== undefined);
    if (greeting) session.say(message(greeting));
    if (count > 0) session.say(message("editor.waiting", { count }));
  };
  if (copy) context.add(copy);
  if (document.levels.length > 0) show();
  else addBlank(context, show);
  return saving;
}

/** Opens the draft that has no file yet. */
export async function editNew(session: Session, game: Game, copy?: Level): Promise<void> {
  showEditor(session, await EditorDocument.open(session.runtime, game), copy);
}
