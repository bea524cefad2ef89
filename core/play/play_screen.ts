import { type Mark, type Message, message } from "../api/mod.ts";
import { Coach } from "../coach/coach.ts";
import { type Action, bind, isTyped, LINE } from "../keys/actions.ts";
import { clockText } from "../language/phrases.ts";
import type { Course, LevelNode } from "../library/course.ts";
import { parJob } from "../search/jobs.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { bestScores } from "../solutions/store.ts";
import { playActions, step } from "./actions.ts";
import { BoardView, MoveAnimation } from "./board_view.ts";
import { LevelPlay, ordinaryPlay } from "./level_play.ts";
import { rememberPar } from "./match.ts";
import { type InputTarget, isPlayable, PlayInput, runLine } from "./play_input.ts";
import type { ReversePlay } from "./reverse_play.ts";
import { aboutPar, showWin } from "./win.ts";

const PAR_LIMITS = { timeLimit: 5000, memoryLimit: 256 * 2 ** 20 };

/** This screen plays a course of any game. It only wires its parts together. */
export class PlayScreen implements Screen {
  readonly #session: Session;
  readonly #play: LevelPlay;
  readonly #input: PlayInput;
  readonly #boardView: BoardView;
  readonly #animation = new MoveAnimation();
  #coach!: Coach;
  /** These are the runtime's actions that the level has a use for. */
  #shared: readonly Action[] = [];
  #wonScreen?: Screen;
  #reverse?: ReversePlay;
  #stopParSearch?: () => void;

  constructor(session: Session, course: Course, node: LevelNode, purpose = ordinaryPlay(session)) {
    this.#session = session;
    this.#play = new LevelPlay(session, course, node, purpose, {
      opened: () => this.#opened(),
      changed: () => this.#changed(),
    });
    this.#boardView = new BoardView(session, course.game);
    // A script reads one frame for each input.
    const target = inputTargetOf(
      this.#play,
      session.saving.hasClock ? this.#animation : undefined,
    );
    this.#input = new PlayInput(session, target, (line) => this.#runLine(line));
    this.#opened();
  }

  protected get play(): LevelPlay {
    return this.#play;
  }

  protected get input(): PlayInput {
    return this.#input;
  }

  get isTyping(): boolean {
    return this.#input.isTyping;
  }

  view(): View {
    const { game, level, state, attemptMs } = this.#play.match;
    const { interaction } = this.#input;
    const onTheWay = this.#animation.state;
    const scene = onTheWay === undefined
      ? this.#coach.drawOn(game.view(state, interaction))
      : game.view(onTheWay, interaction);
    const cursor: Mark[] = interaction.cursor ? [{ ...interaction.cursor, kind: "cursor" }] : [];
    const clock = this.#session.saving.hasClock
      ? [message("play.time", { time: clockText(attemptMs) }), ...this.#targets()]
      : [];
    return {
      screen: "play",
      title: this.#play.title(),
      description: this.#session.describe(level, game),
      scene: {
        ...scene,
        board: this.#boardView.shaded(scene, state),
        marks: [...scene.marks ?? [], ...cursor],
        focus: interaction.cursor ?? scene.focus,
        status: [...scene.status, ...clock],
      },
      viewpoint: this.#boardView.at(scene),
      prompt: this.#input.prompt(),
      hover: game.controls?.hover,
      drag: game.controls?.drag && true,
    };
  }

  actions(): Action[] {
    const coach = this.#coach;
    const dismiss = bind(LINE.cancel, () => coach.dismiss(), { label: undefined });
    return this.#input.actions([
      ...coach.isAdvising ? [dismiss] : [],
      ...this.#shared,
      ...this.#lookActions(),
    ]);
  }

  type(key: string): void {
    this.#input.type(key);
  }

  async handle(input: Input): Promise<void> {
    const { match, purpose } = this.#play;
    if (
      input.type === "paste" && !isPlayable(match, input.text) &&
      await purpose.openPaste?.(input.text)
    ) return;
    if (!this.#boardView.takes(input)) await this.#input.handle(input);
  }

  interrupt(): void {
    this.#animation.end();
  }

  tick(): void {
    this.#animation.tick();
  }

  nextTick(): number | undefined {
    const { stopwatch, attemptMs } = this.#play.match;
    return this.#animation.nextTick ?? (stopwatch.isRunning ? 1000 - attemptMs % 1000 : undefined);
  }

  close(): void {
    this.#stopParSearch?.();
    this.#coach.close();
    this.#play.match.close();
  }

  /** Takes in the rest of the packs, when play has begun with one of them alone. */
  widenTo(course: Course): void {
    this.#play.widenTo(course);
    this.#shared = this.#sharedActions();
  }

  #sharedActions(): Action[] {
    return playActions({
      session: this.#session,
      play: this.#play,
      coach: this.#coach,
      input: this.#input,
      leave: () => this.#session.remove(this),
      reverse: () => this.#openReverse(),
      viewActions: () => this.#lookActions(),
    });
  }

  #runLine(line: string): Promise<void> {
    const actions = [...this.#input.own, ...this.#shared, ...this.#lookActions()];
    return runLine(this.#session, this.#play, actions, line);
  }

  #lookActions(): Action[] {
    return this.#boardView.actions({ isTyped: isTyped(this.#play.match.game) });
  }

  #opened(): void {
    const session = this.#session, play = this.#play, input = this.#input;
    this.#coach?.close();
    const coach = this.#coach = new Coach(session, play);
    this.#shared = this.#sharedActions();
    this.#reverse = undefined;
    this.#leaveWin();
    input.reset({ isNewLevel: true });
    this.#searchForPar();
    coach.reassess();
    play.bookmark();
    const { history, level, isWon } = play.match, par = aboutPar(session, play.match);
    if (history.here.length > 0 && !isWon) session.say(message("play.resumed"));
    else if (level.solutions?.some(({ isSavedGame }) => isSavedGame)) {
      session.say(message("play.savedGame"));
    } else if (par) session.say(par);
  }

  /** What a search finds in time differs from run to run, so a script gets no such par. */
  #searchForPar(): void {
    const session = this.#session, { match } = this.#play, { game } = match;
    this.#stopParSearch?.();
    if (!game.moves || match.par || game.keepsScore === false || !session.saving.hasClock) return;
    this.#stopParSearch = session.startInBackground(async (task) => {
      const par = await task.run(game, parJob({ state: match.history.start, ...PAR_LIMITS }));
      if (par) rememberPar(game, match.level, par);
      const about = aboutPar(session, match);
      if (about) session.say(about);
    });
  }

  #changed(): void {
    const session = this.#session, play = this.#play;
    if (this.#wonScreen) play.bookmark();
    this.#leaveWin();
    this.#input.reset();
    this.#coach.reassess();
    if (!play.match.isWon) return this.#reverse?.joinIfMet();

    this.#wonScreen = showWin(session, play, {
      view: () => ({ ...this.view(), screen: "won", prompt: undefined }),
      animation: this.#animation,
      actions: [...this.#shared, ...this.#lookActions()],
      leave: () => session.remove(this),
    });
  }

  async #openReverse(): Promise<void> {
    const { ReversePlay } = await import("./reverse_play.ts"), play = this.#play;
    this.#reverse ??= new ReversePlay(this.#session, play, await play.match.game.reverse!());
    this.#reverse.open();
  }

  #targets(): Message[] {
    const { game, level, par = {} } = this.#play.match;
    const best = bestScores(this.#session.runtime.progress.solutions(game, level));
    const targets = game.keepsScore === false ? {} : { best, par };
    return Object.entries(targets).flatMap(([name, scores]) => {
      const text = Object.values(scores).join("/");
      return text ? [message(`play.${name}`, { scores: text })] : [];
    });
  }

  #leaveWin(): void {
    if (this.#wonScreen) this.#session.remove(this.#wonScreen);
    this.#wonScreen = undefined;
  }
}

function inputTargetOf(play: LevelPlay, animation?: MoveAnimation): InputTarget {
  return {
    get match() {
      return play.match;
    },
    play: (moves) => play.play(moves),
    animate: (moves) => animation?.begin(play.match.game, play.match.state, moves),
    undo: () => play.undo(),
    step: (way) => step(play, way),
  };
}
