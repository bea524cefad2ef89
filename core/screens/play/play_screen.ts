import { type Action, bind } from "../../keys/action.ts";
import { LINE } from "../../keys/defaults/play.ts";
import type { LevelNode } from "../../levels/level_list.ts";
import { type Message, message } from "../../messages.ts";
import type { Course } from "../../play/course.ts";
import { parseMoves } from "../../play/moves.ts";
import { clockText } from "../../play/stopwatch.ts";
import type { Mark } from "../../scene.ts";
import type { Session } from "../../session/session.ts";
import { bestScores } from "../../storage/solutions.ts";
import type { Input, Screen, View } from "../screen.ts";
import { playActions } from "./actions.ts";
import { Coach } from "./coach.ts";
import { step } from "./history_actions.ts";
import { LevelPlay } from "./level_play.ts";
import { isTyped } from "../../keys/game_actions.ts";
import { Travel } from "./travel.ts";
import { Looking } from "./looking.ts";
import { PlayInput, type Table } from "./play_input.ts";
import type { ReversePlay } from "./reverse_play.ts";
import { runLine } from "./typed_line.ts";
import { recordWin, shareLine, winDialog } from "./victory.ts";
import { WinReview } from "./win_review.ts";
import { showWin } from "./won_screen.ts";

/** Playing the levels of one course, in any game. It only wires its parts together. */
export class PlayScreen implements Screen {
  readonly #session: Session;
  readonly #play: LevelPlay;
  readonly #input: PlayInput;
  readonly #looking: Looking;
  readonly #travel = new Travel();
  #coach!: Coach;
  /** The runtime's actions that this level has a use for. */
  #shared: readonly Action[] = [];
  #wonScreen?: Screen;
  #reverse?: ReversePlay;

  constructor(session: Session, course: Course, node: LevelNode) {
    this.#session = session;
    this.#play = new LevelPlay(session, course, node, {
      opened: () => this.#opened(),
      changed: () => this.#changed(),
    });
    this.#looking = new Looking(session, course.game);
    // A script reads one frame for each input.
    const table = tableOf(this.#play, session.memory.hasClock ? this.#travel : undefined);
    this.#input = new PlayInput(session, table, (line) => this.#runLine(line));
    this.#opened();
  }

  get isTyping(): boolean {
    return this.#input.isTyping;
  }

  view(): View {
    const { game, level, state, attemptMs } = this.#play.match;
    const { interaction } = this.#input;
    const onTheWay = this.#travel.state;
    const scene = onTheWay === undefined
      ? this.#coach.drawOn(game.view(state, interaction))
      : game.view(onTheWay, interaction);
    const cursor: Mark[] = interaction.cursor ? [{ ...interaction.cursor, kind: "cursor" }] : [];
    const clock = this.#session.memory.hasClock
      ? [message("play.time", { time: clockText(attemptMs) }), ...this.#targets()]
      : [];
    return {
      screen: "play",
      title: this.#play.title(),
      description: this.#session.runtime.translator.wording(level).description,
      scene: {
        ...scene,
        board: this.#looking.shaded(scene, state),
        marks: [...scene.marks ?? [], ...cursor],
        focus: interaction.cursor ?? scene.focus,
        status: [...scene.status, ...clock],
      },
      viewpoint: this.#looking.at(scene),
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

  handle(input: Input): void | Promise<void> {
    if (!this.#looking.takes(input)) return this.#input.handle(input);
  }

  interrupt(): void {
    this.#travel.end();
  }

  tick(): void {
    this.#travel.tick();
  }

  opensPaste(text: string): boolean {
    const { course, match: { game, state } } = this.#play, moves = parseMoves(game, text);
    return !course.isDraft &&
      ("refusal" in moves || moves.length === 0 || "refusal" in game.apply(state, moves[0]));
  }

  nextTick(): number | undefined {
    const { stopwatch, attemptMs } = this.#play.match;
    return this.#travel.nextTick ?? (stopwatch.isRunning ? 1000 - attemptMs % 1000 : undefined);
  }

  close(): void {
    this.#coach.close();
    this.#play.match.close();
  }

  #runLine(line: string): Promise<void> {
    const actions = [...this.#input.own, ...this.#shared, ...this.#lookActions()];
    return runLine(this.#session, this.#play, actions, line);
  }

  #lookActions(): Action[] {
    return this.#looking.actions({ isTyped: isTyped(this.#play.match.game) });
  }

  #opened(): void {
    const session = this.#session, play = this.#play, input = this.#input;
    this.#coach?.close();
    const coach = this.#coach = new Coach(session, play);
    this.#shared = playActions({
      session,
      play,
      coach,
      input,
      leave: () => session.remove(this),
      reverse: () => this.#openReverse(),
      looks: () => this.#lookActions(),
    });
    this.#reverse = undefined;
    this.#leaveWin();
    input.reset({ isNewLevel: true });
    coach.reassess();
    session.memory.bookmark(play.course, play.node, false);
    const { history, level, isWon } = play.match;
    if (history.here.length > 0 && !isWon) session.say(message("play.resumed"));
    else if (level.solutions?.some(({ isSavedGame }) => isSavedGame)) {
      session.say(message("play.savedGame"));
    }
  }

  #changed(): void {
    const session = this.#session, play = this.#play;
    if (this.#wonScreen) session.memory.bookmark(play.course, play.node, false);
    this.#leaveWin();
    this.#input.reset();
    this.#coach.reassess();
    if (!play.match.isWon) return this.#reverse?.joinIfMet();
    const isReviewed = play.match.game.optimize && session.mode.hasKeys && session.memory.hasClock;
    const dialog = winDialog(session, play, recordWin(session, play));
    this.#wonScreen = showWin(session, play, {
      view: () => ({ ...this.view(), screen: "won", prompt: undefined, dialog }),
      travel: this.#travel,
      actions: [...this.#shared, ...this.#lookActions()],
      share: shareLine(session, play),
      review: isReviewed ? new WinReview(session, play) : undefined,
      leave: () => session.remove(this),
    });
  }

  async #openReverse(): Promise<void> {
    const { ReversePlay } = await import("./reverse_play.ts"), play = this.#play;
    this.#reverse ??= new ReversePlay(this.#session, play, await play.match.game.reverse!());
    this.#reverse.open();
  }

  /** The scores to beat. */
  #targets(): Message[] {
    const { game, level } = this.#play.match;
    const best = bestScores(this.#session.runtime.progress.solutions(game, level));
    const targets = game.keepsScore === false ? {} : { best, par: level.par ?? {} };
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

function tableOf(play: LevelPlay, travel?: Travel): Table {
  return {
    get match() {
      return play.match;
    },
    play: (moves) => play.play(moves),
    travel: (moves) => travel?.begin(play.match.game, play.match.state, moves),
    undo: () => play.undo(),
    step: (way) => step(play, way),
  };
}
