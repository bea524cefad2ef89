import { type Game, type Mark, message, type Remark, type Row, type Text } from "../api/mod.ts";
import {
  type Action,
  bind,
  type GameAction,
  isTyped,
  LINE_HISTORY,
  PLAY,
  TOY,
} from "../keys/actions.ts";
import { listText } from "../language/phrases.ts";
import { BoardView } from "../play/board_view.ts";
import { playMoves } from "../play/moves.ts";
import { type InputTarget, PlayInput, runLine } from "../play/play_input.ts";
import { showTable } from "../session/dialogs.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";

export interface Copying {
  readonly game: Game;
  readonly start: unknown;
  readonly keep: Action;
  title(): Text[];
  isEmpty(): boolean;
  changed(state: unknown): void;
  done(): Promise<void>;
}

/** The booklet's pieces are laid here as in play, but nothing is won. */
export class CopyScreen implements Screen {
  readonly #session: Session;
  readonly #copying: Copying;
  readonly #target: InputTarget;
  readonly #input: PlayInput;
  readonly #boardView: BoardView;
  readonly #states: unknown[];
  /** The states after this one can be redone. */
  #at = 0;
  #marks: readonly Mark[] = [];

  constructor(session: Session, copying: Copying) {
    const { game, start } = copying, state = (): unknown => this.#states[this.#at];
    this.#session = session;
    this.#copying = copying;
    this.#states = [start];
    this.#boardView = new BoardView(session, game);
    this.#target = {
      get match() {
        return { game, level: { board: [] }, state: state() };
      },
      play: (moves) => this.#play(moves),
      undo: () => this.#step(-1),
      step: (way) => this.#step(way),
    };
    this.#input = new PlayInput(
      session,
      this.#target,
      (line) =>
        runLine(session, this.#target, [this.#done(), ...this.#input.own, ...this.#shared()], line),
    );
  }

  get isTyping(): boolean {
    return this.#input.isTyping;
  }

  view(): View {
    const { game, state } = this.#target.match;
    const scene = this.#session.mode.annotated(
      game.view(state, this.#input.interaction),
      this.#marks,
    );
    return {
      screen: "booklet",
      title: this.#copying.title(),
      description: message("toy.layBooklet"),
      scene,
      viewpoint: this.#boardView.at(scene),
      prompt: this.#input.prompt(),
      hover: game.controls?.hover,
      drag: game.controls?.drag && true,
      inLines: () => ({ description: message("toy.layBooklet.typed") }),
    };
  }

  actions(): Action[] {
    const actions = usefulNow(
      this.#input.actions(this.#shared()),
      this.#input,
      this.#copying.game.id,
    );
    return this.#input.interaction.line ? actions : [this.#done(), ...actions];
  }

  type(key: string): void {
    this.#input.type(key);
  }

  handle(input: Input): void | Promise<void> {
    if (!this.#boardView.takes(input)) return this.#input.handle(input);
  }

  /** The marks stay until the board changes. */
  point({ message, marks = [] }: Remark): void {
    this.#marks = marks;
    this.#session.say(message, "bad");
  }

  #done(): Action {
    const confirm = this.#copying.isEmpty() ? "toy.confirmEmpty" : undefined;
    return bind(TOY.done, () => this.#copying.done(), { confirm });
  }

  #shared(): Action[] {
    const session = this.#session, besideTyping = isTyped(this.#copying.game);
    const behaviours = {
      undo: () => this.#step(-1),
      redo: () => this.#step(1),
      menu: () => session.remove(this),
      help: () => this.#showHelp(),
      quit: () => session.quit(),
    };
    return [
      ...Object.entries(behaviours).map(([id, run]) =>
        bind(PLAY[id as keyof typeof behaviours], run, { besideTyping })
      ),
      // Whoever asks for a hint has finished copying.
      { ...this.#done(), ...PLAY.hint, label: undefined, besideTyping },
      { ...this.#copying.keep, label: undefined },
      ...this.#boardView.actions({ isTyped: besideTyping }),
    ];
  }

  #showHelp(): void {
    const session = this.#session, actions = [this.#done(), ...this.#input.own, ...this.#shared()];
    const rows = actions.filter(({ id }) => id !== PLAY.hint.id).flatMap((action): Row[] => {
      const ways = session.mode.waysTo(action, [LINE_HISTORY]);
      return ways.length > 0
        ? [{ label: listText(ways, "text.words"), detail: message(action.help) }]
        : [];
    });
    const title = [...this.#copying.title(), message("help.title")];
    showTable(session, { screen: "help", title }, [{ label: message("toy.about") }, {
      label: message("toy.keys"),
      heading: true,
    }, ...rows]);
  }

  #play(moves: readonly string[]): void {
    const { game, state } = this.#target.match, run = playMoves(game, state, moves);
    if (run.refusal) this.#session.say(run.refusal, "bad");
    if (run.moves.length === 0) return;
    this.#states.splice(this.#at + 1, Infinity, run.state);
    this.#step(1);
    if (run.notice) this.#session.say(run.notice);
  }

  #step(way: 1 | -1): void {
    if (!(this.#at + way in this.#states)) {
      return this.#session.say(
        message(way < 0 ? "history.nothingToUndo" : "history.nothingToRedo"),
      );
    }
    this.#at += way;
    this.#marks = [];
    this.#input.reset();
    this.#copying.changed(this.#states[this.#at]);
  }
}

/**
 * Leaves out the game's keys that would do nothing now, since they would crowd the key bar or hide
 * ours. With nothing in hand, the bar needs only the first of the others.
 */
export function usefulNow(actions: readonly Action[], input: PlayInput, gameId: string): Action[] {
  // A plugin's command may do more than answer, so only the game's own are tried out.
  const useful = actions.filter((action) =>
    !("command" in action) || !action.id.startsWith(`${gameId}.`) ||
    input.wouldTake(action as Action & GameAction)
  );
  if (input.interaction.line) return useful;
  const [, ...others] = useful.filter((action) => "command" in action && action.label);
  return useful.map((action) => others.includes(action) ? { ...action, label: undefined } : action);
}
