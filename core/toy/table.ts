// A toy is copied in two steps. The booklet's pieces make a level, and the player's own are moves in it.
import { type Level, type Message, message, type Text } from "../api/mod.ts";
import { type Action, bind, isTyped, PLAY, TOY } from "../keys/actions.ts";
import { Course } from "../library/course.ts";
import { asRead } from "../library/level_text.ts";
import type { Purpose } from "../play/level_play.ts";
import { playMoves } from "../play/moves.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { ask } from "../session/dialogs.ts";
import type { View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { CopyScreen, usefulNow } from "./copy_screen.ts";
import { proofreadJob, rescueJob } from "./jobs.ts";
import { boardName, type CopiedPuzzle, type Shelf, sketchOf } from "./shelf.ts";

const PROOFREAD_MS = 20_000;
const LONGEST_NUMBER = 20;

/** The table leads one puzzle through both steps, and back to the first. */
export class Table {
  readonly #session: Session;
  readonly #shelf: Shelf;
  #puzzle: CopiedPuzzle;

  constructor(session: Session, shelf: Shelf, puzzle: CopiedPuzzle) {
    this.#session = session;
    this.#shelf = shelf;
    this.#puzzle = shelf.reread(puzzle);
  }

  async open(): Promise<void> {
    const level = this.#puzzle.isCopied ? await this.#level() : undefined;
    if (level && !level.problem) this.#layOwn(level);
    else this.#layBooklet();
  }

  #layBooklet(): void {
    const session = this.#session, { game, toy } = this.#shelf;
    const screen: CopyScreen = new CopyScreen(session, {
      game: { ...game, ...toy.booklet },
      start: toy.stateOf(sketchOf(this.#puzzle)),
      title: () => this.#title(),
      isEmpty: () => this.#puzzle.board.join() === this.#puzzle.toy.board.join(),
      changed: (state) => this.#save({ board: [...toy.sketchOf(state).board] }),
      done: () => this.#proofread(screen),
      keep: this.#keepAction(),
    });
    session.push(screen);
  }

  async #proofread(screen: CopyScreen): Promise<void> {
    const session = this.#session, { game } = this.#shelf, level = await this.#level();
    if (!level || level.problem) return session.say(message("toy.full"), "bad");
    session.start(async (task) => {
      const state = game.start(level.puzzle);
      const doubt = await task.run(game, proofreadJob({ state, timeLimit: PROOFREAD_MS }));
      if (doubt === undefined) return;
      if (doubt?.isHopeless) return screen.point(doubt);
      session.remove(screen);
      this.#layOwn(level);
      if (doubt) session.say(doubt.message);
    });
  }

  #layOwn(level: Level): void {
    const session = this.#session, { game, toy } = this.#shelf, onToy = { ...game, ...toy.own };
    const collection = session.runtime.translator.translate(boardName(this.#puzzle.toy));
    const course = new Course(session.runtime, onToy, { kind: "trial" }, {
      title: collection,
      levels: [level],
    });
    const purpose: Purpose = {
      // The shelf is the way back to this level, which a bookmark could not find.
      saving: { ...session.saving, bookmark() {} },
      exitLabel: "key.menu",
      endsRun: false,
      editing: (play, leave) => ({
        label: "toy.key.booklet",
        run: () => {
          this.#save({ isCopied: false, own: [...play.match.history.moves()] });
          leave();
          this.#layBooklet();
        },
      }),
      actions: [this.#keepAction()],
      rescue: rescueJob,
    };
    const screen = new OwnScreen(session, course, purpose, () => this.#title());
    session.push(screen);
    const notice = screen.carryOver(this.#puzzle.own);
    if (notice) {
      session.clearNotices();
      session.say(notice);
    }
    this.#save({ isCopied: true, own: [] });
  }

  #level(): Promise<Level | undefined> {
    const { number } = this.#puzzle, { translator } = this.#session.runtime;
    const title = number && translator.translate(message("toy.number", { number }));
    return asRead(this.#shelf.game, { ...sketchOf(this.#puzzle), title });
  }

  #keepAction(): Action {
    const session = this.#session;
    const keep = (typed: string): void => {
      const number = [...typed.replace(/^#|\.$/g, "").trim()].slice(0, LONGEST_NUMBER).join("");
      if (!number) return;
      this.#save({ number });
      const { file, toy } = this.#puzzle;
      const isShared = this.#shelf.all().some((other) =>
        other.file !== file && other.toy === toy && other.number === number
      );
      session.say(message(isShared ? "toy.keptTwice" : "toy.kept", { number }), "good");
    };
    const run = (typed: string): void =>
      typed ? keep(typed) : ask(session, message("toy.askNumber"), this.#puzzle.number ?? "", keep);
    return bind(TOY.keep, run, { besideTyping: isTyped(this.#shelf.game) });
  }

  #title(): Text[] {
    const { toy, number } = this.#puzzle;
    return [boardName(toy), ...number ? [message("toy.number", { number })] : []];
  }

  #save(changes: Partial<CopiedPuzzle>): void {
    this.#puzzle = this.#shelf.save(this.#puzzle, changes);
  }
}

/** The second step is ordinary play, in which Enter with an empty hand asks for a hint. */
class OwnScreen extends PlayScreen {
  readonly #title: () => Text[];

  constructor(session: Session, course: Course, purpose: Purpose, title: () => Text[]) {
    super(session, course, course.firstPlayable(), purpose);
    this.#title = title;
  }

  override view(): View {
    const view = super.view();
    // The clock would time the copying, and not the puzzle.
    const status = view.scene!.status.filter(({ key }) => key !== "play.time");
    return {
      ...view,
      title: this.#title(),
      scene: { ...view.scene!, status },
      description: message("toy.layOwn"),
      inLines: () => ({ description: message("toy.layOwn.typed") }),
    };
  }

  override actions(): Action[] {
    const actions = usefulNow(super.actions(), this.input, this.play.match.game.id);
    const hint = actions.find(({ id }) => id === PLAY.hint.id);
    if (!hint || this.input.interaction.line) {
      return actions.map((action) =>
        action.id === TOY.keep.id ? { ...action, label: undefined } : action
      );
    }
    const first = [TOY.keep, PLAY.edit].flatMap((info) =>
      actions.filter(({ id }) => id === info.id)
    );
    return [
      { ...hint, keys: [...TOY.done.keys!, ...hint.keys!], keepsDefaults: true },
      ...first,
      ...actions.filter((action) => action !== hint && !first.includes(action)),
    ];
  }

  /** Makes those of the moves that can still be made, and says so if any cannot. */
  carryOver(moves: readonly string[]): Message | undefined {
    const { game, history } = this.play.match;
    if (moves.length === 0 || moves.join() === history.moves().join()) return undefined;
    let state = history.start;
    const kept = moves.filter((move) => {
      const run = playMoves(game, state, [move]);
      state = run.state;
      return !run.refusal;
    });
    this.play.takeOver(kept, false);
    return message(kept.length < moves.length ? "toy.someCarried" : "toy.carried");
  }
}
