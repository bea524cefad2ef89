import type { LevelNode } from "../../levels/level_list.ts";
import { type Message, message, type Text } from "../../messages.ts";
import { Course, requirePlayable } from "../../play/course.ts";
import { Match } from "../../play/match.ts";
import { redone, type TreeNode, undone } from "../../play/move_tree.ts";
import type { Run } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";
import playJob from "../../solving/jobs/play.ts";
import { playAtOnce } from "../../solving/searching_moves.ts";
import { levelKey } from "../../storage/level_key.ts";
import { levelPath } from "../names.ts";
import { ReplayScreen } from "../replay.ts";

/** Taking back more moves than this at once may be a surprise. */
const LONG_GESTURE = 40;

/** Hears of what happens to a `LevelPlay`. */
export interface PlayListener {
  /** Another match has been taken up. */
  opened(): void;
  /** The position has changed. */
  changed(): void;
}

/** The level that is being played, and all that changes its position. */
export class LevelPlay {
  course: Course;
  node: LevelNode;
  match: Match;
  readonly #session: Session;
  readonly #listener: PlayListener;
  /** A win that the player was led away from unasked, which `undo` still takes back. */
  #passedWin?: Pick<LevelPlay, "course" | "node" | "match">;
  #keepsWin = false;

  constructor(session: Session, course: Course, node: LevelNode, listener: PlayListener) {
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

  /** Plays a solution as one gesture, and lets the player watch it before the win. */
  demonstrate(moves: readonly string[]): void {
    const { game, state: start } = this.match;
    const replay = { title: this.title(), game, start, moves, onEnd: () => this.play(moves) };
    this.match.markHelped("shown");
    this.#session.push(new ReplayScreen(this.#session, replay));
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
    else {this.go(
        node,
        steps === 1 && count > LONG_GESTURE ? message("history.longUndo", { count }) : undefined,
      );}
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
    const { game, source } = this.course;
    const course = await Course.open(
      this.#session.runtime,
      game,
      "path" in source ? source.path : undefined,
    );
    const same = course.nodes.find(({ level }) => levelKey(level) === levelKey(this.node.level));
    this.open(
      requirePlayable(same ?? course.nodes[this.node.number - 1] ?? course.nodes.at(-1)!),
      course,
    );
    this.match.restart();
    this.#session.unsay();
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

  #matchFor({ game, isDraft }: Course, { level }: LevelNode): Match {
    const { memory, runtime } = this.#session;
    const match = new Match(
      game,
      level,
      runtime.system.now,
      isDraft ? undefined : memory.journal(game, level),
    );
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
function repeated(
  step: (node: TreeNode) => TreeNode | undefined,
  node: TreeNode,
  count: number,
): TreeNode {
  for (let next; count-- > 0 && (next = step(node));) node = next;
  return node;
}
