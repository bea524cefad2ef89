import { type Game, type Mark, message, type Scene, type Text } from "../api/mod.ts";
import type { LevelPlay } from "../play/level_play.ts";
import type { Match } from "../play/match.ts";
import { formatMoves } from "../play/moves.ts";
import { searchWith } from "../search/jobs.ts";
import type { Session, Task } from "../session/session.ts";
import { Analysis, type Failure, type JobRunner, solutionsFor } from "./analysis.ts";
import { Ladder } from "./ladder.ts";
import { type PostMortem, postMortem } from "./post_mortem.ts";
import { explainJob } from "./walkthrough.ts";
import { showWalkthrough } from "./walkthrough_screen.ts";

/** Where there is a known solution to go back to, a search is not worth a long wait. */
const WITH_FALLBACK_MS = 10_000;

/** A player who asks for the whole answer is shown it without reasons, if those take longer. */
const REASONS_MS = 3000;

/** Answers one match's calls for help: `hint` and `solve`. */
export class Hints {
  /** A search has proved that the level cannot be won from its start. */
  isHopeless = false;
  readonly #session: Session;
  readonly #play: LevelPlay;
  readonly #match: Match;
  readonly #analysis: Analysis;
  #ladder?: Ladder;
  #retreat?: PostMortem["retreat"];
  /** The next hint makes these moves, after which the level can be won again. */
  #rescue?: readonly string[];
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
    return Boolean(this.#ladder || this.#retreat || this.#rescue || this.#marks.length);
  }

  dismiss(): void {
    this.#ladder = this.#retreat = this.#rescue = undefined;
    this.#marks = [];
  }

  /** The position has changed. Only a ladder whose step is being followed stays up. */
  reassess(): void {
    const ladder = this.#ladder, { state, isWon } = this.#match;
    this.dismiss();
    if (!isWon && ladder?.leadsThrough(state)) this.#ladder = ladder;
  }

  drawOn(scene: Scene): Scene {
    const marks = this.#ladder?.marksOn(scene.board) ?? this.#marks;
    return this.#session.mode.annotated(scene, marks, this.#ladder?.rung.message);
  }

  /** Climbs one rung or, with `toMove`, all up to the move. Above that the move is played. */
  hint(toMove: boolean): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    if (this.#rescue) return this.#takeOff(this.#rescue);
    const { game, state } = this.#match, old = this.#ladder;
    const standing = old?.state === state ? old : undefined;
    return think(this.#session, game, async (run) => {
      const step = standing?.step ?? await this.#analysis.step(run, state, this.#searchMs());
      if ("status" in step) return this.#explainLoss(run, step);
      this.dismiss();
      if (old?.rung.kind === "move") return this.#play.play(step.moves);
      const isGentle = this.#play.purpose.rescue !== undefined;
      const ladder = standing ?? new Ladder(game, state, step, old?.rung, isGentle);
      if (toMove) ladder.skipToMove();
      else standing?.climb();
      this.#tell(ladder);
    });
  }

  /** Shows the rest of a solution, or the whole of one if the level is won. */
  solve(): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    if (this.#rescue) return this.#takeOff(this.#rescue);
    const { game, history, isWon } = this.#match;
    const state = isWon ? history.start : this.#match.state;
    return think(this.#session, game, async (run) => {
      const found = await this.#analysis.guide(run, state, this.#searchMs());
      if ("status" in found && !isWon) return this.#explainLoss(run, found);
      const line = "status" in found ? history.moves() : found.moves;
      const solutions = [formatMoves(game, line)];
      const reasoned = game.teach &&
        await run(explainJob, { state, start: state, solutions, timeLimit: REASONS_MS });
      const steps = reasoned && "steps" in reasoned ? reasoned.steps : undefined;
      this.dismiss();
      const moves = steps?.flatMap(({ moves }) => moves) ?? line;
      showWalkthrough(this.#session, this.#play, moves, steps);
    });
  }

  #tell(ladder: Ladder): void {
    const match = this.#match, { rung, state, step } = this.#ladder = ladder;
    if (rung.isHelp) match.markHelped();
    if (rung.kind === "why") this.#analysis.noteTold(state, step);
    this.#say(ladder.said(match.history.helped), rung.marks);
  }

  async #explainLoss(run: JobRunner, failure: Failure): Promise<void> {
    if (failure.status === "unsolvable" && await this.#offerRescue(run)) return;
    const { verdict, marks, retreat, isHopeless = false } = await postMortem(
      this.#analysis,
      run,
      this.#match,
      failure,
    );
    this.dismiss();
    this.isHopeless ||= isHopeless;
    this.#marks = marks;
    this.#retreat = retreat;
    this.#say(verdict, marks, "bad");
    if (retreat) this.#session.say(retreat.offer);
  }

  async #offerRescue(run: JobRunner): Promise<boolean> {
    const { rescue } = this.#play.purpose, { state } = this.#match;
    const found = rescue && await run(rescue, { state, timeLimit: WITH_FALLBACK_MS });
    if (!found) return false;
    this.dismiss();
    this.#match.markHelped();
    this.#rescue = found.moves;
    this.#marks = found.marks ?? [];
    const next = message("coach.next.rescue");
    this.#say(message("coach.next", { text: found.message, next }), found.marks, "bad");
    return true;
  }

  #takeOff(moves: readonly string[]): void {
    this.#play.play(moves);
    this.#session.clearNotices();
    this.#session.say(message("coach.rescued"), "good");
  }

  #goBack({ node, fatal, isHelp }: NonNullable<PostMortem["retreat"]>): void {
    if (isHelp) this.#match.markHelped();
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

/** Most hints take less than this, which is less than a worker takes to start. */
const GLANCE_MS = 80;

/** Unwinds the work when the player cancels it. */
class Cancelled extends Error {}

/**
 * Does work that needs jobs. They run on this thread until its time is up, and then in a worker,
 * as a task that the player can cancel. Resolves when the work is done or has become a task.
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
