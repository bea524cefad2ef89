import {
  type Game,
  type Grid,
  type Hint,
  type Mark,
  type Message,
  message,
  type Remark,
  type Role,
  type Scene,
  type Step,
  type Text,
} from "../api/mod.ts";
import type { LevelPlay } from "../play/level_play.ts";
import type { Match } from "../play/match.ts";
import { lineOf, type PlayedLine } from "../play/moves.ts";
import { ReplayScreen } from "../play/replay_screen.ts";
import { searchWith } from "../search/jobs.ts";
import type { Session, Task } from "../session/session.ts";
import {
  Analysis,
  type Failure,
  type Guidance,
  type JobRunner,
  solutionsFor,
  waysAlong,
} from "./analysis.ts";
import { type PostMortem, postMortem } from "./post_mortem.ts";
import { reasonFor } from "./walkthrough.ts";

/** Where there is a known solution to go back to, a search is not worth a long wait. */
const WITH_FALLBACK_MS = 10_000;

/** Answers one match's calls for help: `nudge`, `hint` and `solve`. */
export class Hints {
  /** A search has proved that the level cannot be won from its start. */
  isHopeless = false;
  readonly #session: Session;
  readonly #play: LevelPlay;
  readonly #match: Match;
  readonly #analysis: Analysis;
  #rung?: Rung;
  /** The word `hint` has shown this, and plays it if it is typed again. */
  #hint?: Hint;
  #retreat?: PostMortem["retreat"];
  /** These stay until the position changes. */
  #marks: readonly Mark[] = [];

  constructor(session: Session, play: LevelPlay, match: Match) {
    this.#session = session;
    this.#play = play;
    this.#match = match;
    const solutions = solutionsFor(session.runtime, match.game, match.level);
    this.#analysis = new Analysis(match.game, match.history.start, solutions);
  }

  get isAdvising(): boolean {
    return Boolean(this.#rung || this.#hint || this.#retreat || this.#marks.length);
  }

  dismiss(): void {
    this.#rung = this.#hint = this.#retreat = undefined;
    this.#marks = [];
  }

  /** The position has changed. Only a rung whose step is being followed stays up. */
  reassess(): void {
    const rung = this.#rung, { state, isWon } = this.#match;
    this.dismiss();
    if (!isWon && rung?.leadsThrough(state)) this.#rung = rung;
  }

  drawOn(scene: Scene): Scene {
    const own = this.#rung?.marksOn(scene.board) ?? this.#marks;
    const advised = this.#session.mode.annotated(scene, own, this.#rung?.remark.message);
    return { ...advised, marks: [...this.#hint?.marks ?? [], ...advised.marks ?? []] };
  }

  /** Climbs one rung. */
  nudge(): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    const { game, state } = this.#match, rung = this.#rung;
    return think(this.#session, game, async (run) => {
      const step = rung && rung.state === state
        ? rung.step
        : await this.#analysis.step(run, state, this.#searchMs());
      if ("status" in step) return this.#explainLoss(run, step, false);
      this.dismiss();
      if (rung?.height === WHAT) return this.#play.play(step.moves);
      const next = this.#rung = new Rung(game, state, step, rung?.height ?? 0);
      if (next.height > WHERE) this.#match.markHelped();
      if (next.height === WHY) this.#analysis.noteTold(state, step);
      this.#say(next.said, next.remark.marks);
    });
  }

  hint(): void | Promise<void> {
    if (this.#hint) return this.#play.play(this.#hint.moves);
    return this.#whenGuided(({ hint }) => {
      this.#hint = hint;
      this.#session.say(message("hint.shown", { hint: hint.message }));
    });
  }

  solve(): void | Promise<void> {
    return this.#whenGuided(({ moves }) => this.#demonstrate(moves));
  }

  /** Plays a solution as one gesture, and lets the player watch it before the win. */
  #demonstrate(moves: readonly string[]): void {
    const play = this.#play, { game, state: start } = this.#match;
    const replay = { title: play.title(), game, start, moves, onEnd: () => play.play(moves) };
    this.#match.markHelped("shown");
    this.#session.push(new ReplayScreen(this.#session, replay));
  }

  #whenGuided(use: (guidance: Guidance) => void): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    const { game, state } = this.#match;
    return think(this.#session, game, async (run) => {
      const found = await this.#analysis.guide(run, state, this.#searchMs());
      if ("status" in found) return this.#explainLoss(run, found, true);
      this.dismiss();
      this.#match.markHelped();
      use(found);
    });
  }

  async #explainLoss(run: JobRunner, failure: Failure, isBrief: boolean): Promise<void> {
    const { verdict, marks, retreat, isHopeless = false } = await postMortem(
      this.#analysis,
      run,
      this.#match,
      failure,
      isBrief,
    );
    this.dismiss();
    this.isHopeless ||= isHopeless;
    this.#marks = marks;
    this.#retreat = retreat;
    if (retreat && isBrief) this.#match.markHelped();
    this.#say(verdict, marks, "bad");
    if (retreat) this.#session.say(retreat.offer);
  }

  #goBack({ node, fatal }: NonNullable<PostMortem["retreat"]>): void {
    this.#match.markHelped();
    this.#play.go(node, message("hint.wentBack"));
    if (!fatal) return;
    this.#marks = fatal.marks ?? [];
    this.#say(message("coach.avoid", { move: fatal.message }), fatal.marks);
  }

  #say(text: Text, marks: readonly Mark[] = [], tone?: "bad"): void {
    const session = this.#session, { game, state } = this.#match;
    session.say(text, tone);
    const cells = session.mode.cellsNamed(game.view(state, { line: "" }), marks);
    if (cells) session.say(cells);
  }

  #searchMs(): number {
    return this.#analysis.hasSolution ? WITH_FALLBACK_MS : this.#session.mode.searchMs;
  }
}

const WHERE = 1, WHY = 2, WHAT = 3;

const VACANT: readonly Role[] = ["floor", "goal", "slot"];
const PLAYER: readonly Role[] = ["player", "playerOnGoal"];

/** A rung stays up while the player carries its step out. */
class Rung {
  readonly state: unknown;
  readonly step: Step;
  readonly height: number;
  readonly #game: Game;
  readonly #line: PlayedLine;
  readonly #board: Grid;

  /** This is the rung above `climbed`. A game that gives no reasons has no second one. */
  constructor(game: Game, state: unknown, step: Step, climbed: number) {
    this.state = state;
    this.step = step;
    this.height = climbed === WHERE && !game.teach ? WHAT : climbed + 1;
    this.#game = game;
    this.#line = lineOf(game, state, step.moves);
    this.#board = game.view(state, { line: "" }).board;
  }

  get remark(): Remark {
    const { step, height } = this;
    if (height !== WHERE) return height === WHY ? reasonFor(step) : step;
    const { where } = step;
    return {
      message: where
        ? message("coach.winnable", { where: where.message })
        : message("coach.justWinnable"),
      marks: where?.marks,
    };
  }

  get said(): Message {
    const first = this.#game.teach ? "why" : "move";
    const next = [first, "what", "play"][this.height - 1];
    return message(`coach.next.${next}`, { text: this.remark.message });
  }

  leadsThrough(state: unknown): boolean {
    return !waysAlong(this.#game, this.#line, state).next().done;
  }

  /** A mark is left out if it would hide what has moved, or stand for what has gone. */
  marksOn(board: Grid): Mark[] {
    return (this.remark.marks ?? []).filter(({ x, y }) => {
      const then = this.#board[y]?.[x], now = board[y]?.[x];
      if (!then || !now || then.role === now.role) return true;
      return VACANT.includes(now.role) && PLAYER.includes(then.role);
    });
  }
}

/** Most hints take less than this, which is less than a worker takes to start. */
const GLANCE_MS = 80;

/** Unwinds the work when the player cancels it. */
class Cancelled extends Error {}

/**
 * Does work that needs jobs. They run on this thread until its time is up, and then in a worker,
 * as a task that any key cancels. Resolves when the work is done or has become a task.
 */
function think(
  session: Session,
  game: Game,
  work: (run: JobRunner) => Promise<void>,
): Promise<void> {
  const handedOver = Promise.withResolvers<void>();
  // Only a game that teaches has promised to stop in time on this thread.
  let left = game.teach ? GLANCE_MS : 0, task: Task | undefined;

  const run: JobRunner = async (maker, input) => {
    if (left > 0) {
      // The clock starts at the first poll, since a worker would have to load the modules too.
      let began: number | undefined;
      const spent = (): number => performance.now() - (began ??= performance.now());
      const search = { ...searchWith({ shouldStop: () => spent() >= left }), offer() {} };
      const result = await maker.kind.perform(game, input, search);
      left -= spent();
      if (maker.kind.isConclusive?.(result)) return result;
    }
    if (!task) session.start((started) => (task = started, done));
    handedOver.resolve();
    left = 0;
    const result = await task!.run(game, maker(input));
    if (result === undefined) throw new Cancelled();
    return result;
  };

  const done: Promise<void> = Promise.resolve(run).then(work).catch((error) => {
    if (!(error instanceof Cancelled)) throw error;
  });
  return Promise.race([done, handedOver.promise]);
}
