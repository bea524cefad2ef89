import { type Hint, type Message, message, type Text } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";
import { Course, type LevelNode, requirePlayable } from "../library/course.ts";
import { levelPath } from "../library/names.ts";
import { type JobMaker, playAtOnce, playJob } from "../search/jobs.ts";
import type { SavingPolicy } from "../session/saving_policy.ts";
import type { Session } from "../session/session.ts";
import type { Solution } from "../solutions/store.ts";
import { levelKey } from "../storage/level_key.ts";
import { redone, type TreeNode, undone } from "./history.ts";
import { Match } from "./match.ts";
import type { Run } from "./moves.ts";

/** Taking back more moves than this at once may be a surprise. */
const LONG_GESTURE = 40;

export interface PlayListener {
  /** Another match has been taken up. */
  opened(): void;
  /** The position has changed. */
  changed(): void;
}

/** A level is played in earnest, or as a trial of what the editor holds. */
export interface Purpose {
  readonly saving: SavingPolicy;
  /** This message names the way out, on the key bar of the last win. */
  readonly exitLabel: string;
  /** Line mode leaves the program when the last level is won. */
  readonly endsRun: boolean;
  editing(
    play: LevelPlay,
    leave: () => void,
  ): { run(): void | Promise<void>; label?: string } | undefined;
  /** Plays the levels in pasted text, and says whether there were any. */
  openPaste?(text: string): Promise<boolean>;
  readonly actions?: readonly Action[];
  /** These are offered with a win, once it has been given to `saving`. */
  winActions?(leave: () => void): Action[];
  /**
   * The moves were copied from a toy in no order, so a lost position is mended by this job, and not
   * by going back. The lowest hint then only tells whether that is needed.
   */
  readonly rescue?: JobMaker<{ state: unknown }, Hint | null>;
}

export function ordinaryPlay(session: Session): Purpose {
  const { saving, routes } = session;
  return {
    saving,
    exitLabel: "key.menu",
    endsRun: true,
    editing: ({ course: { game }, node: { level } }) =>
      game.editor && { run: () => routes.edit(session, game, { ...level, password: undefined }) },
    openPaste: (text) => routes.openPaste(session, text),
  };
}

/** Everything that changes the position of the level in play goes through here. */
export class LevelPlay {
  course: Course;
  node: LevelNode;
  match: Match;
  readonly purpose: Purpose;
  readonly #session: Session;
  readonly #listener: PlayListener;
  /** Line mode opens the next level right after a win, so the first `undo` there returns to this one. */
  #passedWin?: Pick<LevelPlay, "course" | "node" | "match">;
  #keepsWin = false;

  constructor(
    session: Session,
    course: Course,
    node: LevelNode,
    purpose: Purpose,
    listener: PlayListener,
  ) {
    this.purpose = purpose;
    this.#session = session;
    this.#listener = listener;
    this.course = course;
    this.node = node;
    this.match = this.#matchFor(course, node);
  }

  title(): Text[] {
    return levelPath(this.#session.runtime.translator, this.course, this.node);
  }

  /** Takes up a level where it was left, or from its start if it was left won. */
  open(node: LevelNode, course: Course = this.course): void {
    const left = { course: this.course, node: this.node, match: this.match };
    const passedWin = this.#keepsWin ? left : undefined;
    this.match.close();
    this.#adopt({ course, node, match: this.#matchFor(course, node) });
    this.#passedWin = passedWin;
  }

  /** Goes on with the same match, in a course that holds the present one as a section. */
  widenTo(course: Course): void {
    const section = course.sections.find(({ id }) => id === this.node.section?.id);
    const node = section && course.nodesOf(section)[this.node.number - 1];
    if (node) [this.course, this.node] = [course, node];
  }

  bookmark(won = false): void {
    this.purpose.saving.bookmark(this.course, this.node, won);
  }

  keepSolution(solution: Pick<Solution, "moves" | "scores" | "origin" | "ms">): void {
    const { game, level } = this.match;
    this.purpose.saving.addSolution(game, level, { ...this.solutionTitles(), ...solution });
  }

  /** A solution is stored under the names of the level and of its collection. */
  solutionTitles(): Pick<Solution, "title" | "collection"> {
    const { translator } = this.#session.runtime, { level, section } = this.node;
    return {
      title: translator.wording(level).title ?? "",
      collection: translator.wording(section ?? this.course.collection).title,
    };
  }

  /** Lets the first `undo` in the level that is opened next return to this win. */
  keepWin(): void {
    this.#keepsWin = true;
  }

  /** Plays moves as one gesture, up to the first that is refused. */
  play(moves: readonly string[]): void {
    const { game, state } = this.match;
    const run = playAtOnce(game, state, moves);
    if (run) return this.#commit(run, moves.length);
    this.#session.start(async (task) => {
      const run = await task.run(game, playJob({ state, moves }));
      if (run) this.#commit(run, moves.length);
    });
  }

  undo(steps = 1): void {
    if (this.#passedWin) {
      this.match.close();
      this.#passedWin.match.reopen();
      this.#adopt(this.#passedWin);
    }
    const { here } = this.match.history, node = repeated(undone, here, steps);
    if (node === here) return this.#session.say(message("history.nothingToUndo"));
    const count = here.length - node.length;
    if (node.attempt !== here.attempt) this.go(node, message("history.restartUndone"));
    else if (steps === 1 && count > LONG_GESTURE) {
      this.go(node, message("history.longUndo", { count }));
    } else this.go(node);
  }

  redo(steps = 1): void {
    const { here } = this.match.history, node = repeated(redone, here, steps);
    if (node === here) this.#session.say(message("history.nothingToRedo"));
    else this.go(node);
  }

  /** Makes moves from the start the present line, following the tree where it has them. */
  takeOver(moves: readonly string[], isHelp: boolean): void {
    const { match } = this;
    match.go(match.history.tree.afterMoves(0));
    if (isHelp) match.markHelped();
    if (moves.length > 0) this.play(moves);
    else this.#changed();
  }

  /** A file that has changed meanwhile is read again. */
  async restartAfresh(): Promise<void> {
    if (!this.course.isStale) return this.restart();
    const course = await Course.open(this.#session.runtime, this.course.game, this.course.file);
    this.purpose.saving.addCollection(course);
    const same = course.nodes.find(({ level }) => levelKey(level) === levelKey(this.node.level));
    this.open(
      requirePlayable(same ?? course.nodes[this.node.number - 1] ?? course.nodes.at(-1)!),
      course,
    );
    this.match.restart();
    this.#session.clearNotices();
    this.#changed(message("play.reread"));
  }

  restart(): void {
    if (this.match.restart()) this.#changed(message("history.restarted"));
    else this.#session.say(message("history.atStart"));
  }

  go(node: TreeNode, notice?: Message): void {
    if (node === this.match.history.here) return;
    this.match.go(node);
    this.#changed(notice);
  }

  #commit(run: Run, count: number): void {
    const { notice, refusal, moves: made } = this.match.commit(run);
    if (refusal) {
      const stopped = { made: made.length, count, cause: refusal };
      this.#session.say(count > 1 ? message("play.stopped", stopped) : refusal, "bad");
    }
    if (made.length > 0) this.#changed(this.match.isWon ? undefined : notice);
  }

  #matchFor({ game }: Course, { level }: LevelNode): Match {
    const journal = this.purpose.saving.journal(game, level);
    const match = new Match(game, level, this.#session.runtime.system.now, journal);
    if (match.isWon) match.restart();
    return match;
  }

  #adopt(place: Pick<LevelPlay, "course" | "node" | "match">): void {
    Object.assign(this, place);
    this.#forgetWin();
    this.#listener.opened();
  }

  #changed(notice?: Message): void {
    this.#forgetWin();
    if (notice) this.#session.say(notice);
    this.#listener.changed();
  }

  #forgetWin(): void {
    this.#passedWin = undefined;
    this.#keepsWin = false;
  }
}

/** Takes so many steps, or as many as there are. */
export function repeated(
  step: (node: TreeNode) => TreeNode | undefined,
  node: TreeNode,
  count: number,
): TreeNode {
  for (let next; count-- > 0 && (next = step(node));) node = next;
  return node;
}
