import type { Game, Level } from "../api/mod.ts";
import { folded } from "../language/phrases.ts";
import { levelKey } from "../storage/level_key.ts";
import { type Attempt, helpChange, History, type TreeNode } from "./history.ts";
import type { Change, Journal, SavedGame } from "./journal.ts";
import { playMoves, type Run, type Scores, scoresOf } from "./moves.ts";

/** A proved par is not stored, since a new version of the game's rules could make it untrue. */
const provedPars = new WeakMap<Game, Map<string, Scores>>();

/** Gives the par of a level or, if it has none, one that a search has proved in this run. */
export function parOf(game: Game, level: Level): Scores | undefined {
  return level.par ?? provedPars.get(game)?.get(levelKey(level));
}

export function rememberPar(game: Game, level: Level, par: Scores): void {
  provedPars.set(game, (provedPars.get(game) ?? new Map()).set(levelKey(level), par));
}

/** A match is one level's history and clock, and saves them at every change. */
export class Match {
  readonly game: Game;
  readonly level: Level;
  readonly history: History;
  readonly stopwatch: Stopwatch;
  readonly #journal?: Journal;
  readonly #marks: Marks;
  /** A saved game opens at the latest move. This is that node, if another copy of the program made it. */
  #othersPlace?: TreeNode;
  #hasUnsavedMove = false;
  #isClosed = false;
  #hasMoved = false;

  /** Takes up where the journal left off. Without one it starts afresh and saves nothing. */
  constructor(game: Game, level: Level, now: () => number, journal?: Journal) {
    this.game = game;
    this.level = level;
    this.#journal = journal;
    const start = game.start(level.puzzle);
    const saved = journal?.open(level.title ?? "", ({ changes, ms }) => ({
      history: History.restore(game, start, changes),
      ms,
    }));
    this.history = saved?.history ?? new History(game, start);
    this.#marks = new Marks(this.history.tree.marks);
    this.stopwatch = new Stopwatch(now, saved?.ms ?? 0);
  }

  get par(): Scores | undefined {
    return parOf(this.game, this.level);
  }

  get state(): unknown {
    return this.history.state;
  }

  get isWon(): boolean {
    return this.game.isWon(this.state);
  }

  get attemptMs(): number {
    return Math.max(0, this.stopwatch.ms - this.history.here.attempt.ms);
  }

  get scores(): Scores {
    return scoresOf(this.game, this.state, this.history.moveCount);
  }

  /** Plays as many of the moves as the rules allow, as one step of history. */
  play(moves: readonly string[]): Run {
    return this.commit(playMoves(this.game, this.state, moves, { stopAtWin: true }));
  }

  /** Takes what was played from the present position elsewhere, such as in a worker. */
  commit(run: Run): Run {
    if (run.assisted) this.markHelped();
    if (run.moves.length > 0) {
      this.history.push(run);
      this.#record({ play: run.moves });
    }
    return run;
  }

  go(node: TreeNode): void {
    this.history.go(node);
    this.#record({ go: node.id });
  }

  mark(name: string): void {
    const hasRenamed = this.#marks.set(name, this.history.here);
    this.#record(hasRenamed ? undefined : { mark: name });
  }

  /** This is false if the level is at its start already. */
  restart(): boolean {
    if (this.history.here.length === 0) return false;
    // A level that was left won is restarted on opening, which is no move of the player's.
    const isOpening = this.isWon && !this.#hasMoved, { ms } = this.stopwatch;
    this.history.restart(ms);
    if (!isOpening) this.#record({ restart: true, ms });
    return true;
  }

  markHelped(help: NonNullable<Attempt["help"]> = "hinted"): void {
    const { attempt } = this.history.here;
    if (attempt.help === help || attempt.help === "shown") return;
    attempt.help = help;
    this.stopwatch.touch();
    this.#save(helpChange(help));
  }

  /** Goes on saving after `close`. */
  reopen(): void {
    this.#isClosed = false;
  }

  /** Saves the time spent thinking since the last move. */
  close(): void {
    if (this.stopwatch.isRunning) this.#save({ go: this.history.here.id });
    this.stopwatch.pause();
    this.#journal?.close();
    this.#isClosed = true;
  }

  #record(change?: Change): void {
    this.#hasMoved = this.#hasUnsavedMove = true;
    this.stopwatch.touch();
    this.#save(change);
  }

  /** Saves the whole game where no single `change` leads from the saved one to this. */
  #save(change?: Change): void {
    const journal = this.#journal;
    if (!journal || this.#isClosed) return;
    const isAppended = change && !this.#othersPlace && journal.append(change, this.stopwatch.ms);
    const isSaved = isAppended || journal.rewrite({
      merge: (changes, ms) => this.#merge(changes, ms),
      whole: () => this.#whole(),
    });
    if (!isSaved) return;
    this.#hasUnsavedMove = false;
    this.#marks.saved();
  }

  #merge(changes: readonly Change[], ms: number): void {
    const { tree } = History.restore(this.game, this.history.start, changes);
    const twins = this.history.tree.merge(tree);
    this.#marks.merge([...tree.marks].map(([name, { id }]) => [name, twins[id]]));
    this.stopwatch.add(ms);
    this.#othersPlace = twins[tree.here.id];
  }

  #whole(): SavedGame {
    if (this.#hasUnsavedMove || this.#othersPlace === this.history.here) {
      this.#othersPlace = undefined;
    }
    const changes = this.history.changes();
    if (this.#othersPlace) changes.push({ go: this.#othersPlace.id });
    return { title: this.level.title ?? "", ms: this.stopwatch.ms, changes };
  }
}

type NamedNode = readonly [name: string, node: TreeNode];

/**
 * The marks of a tree, while other copies of the program may set marks too. Where two have given
 * one name to different positions, each keeps the name for its own and has the other as `name (2)`.
 */
class Marks {
  readonly #marks: Map<string, TreeNode>;
  /** A mark is listed here if it was set since the level was opened. */
  readonly #setBy = new Map<string, "this" | "other">();
  /** These were moved by this copy, and the saved game may still have them in their old place. */
  #moved: NamedNode[] = [];

  constructor(marks: Map<string, TreeNode>) {
    this.#marks = marks;
  }

  /** This is true if another copy's mark had to be renamed for it. */
  set(name: string, node: TreeNode): boolean {
    const old = this.#marks.get(name), isOthers = this.#setBy.get(name) === "other";
    this.#marks.set(name, node);
    this.#setBy.set(name, "this");
    if (old && isOthers) this.#add([name, old], "other");
    else if (old) this.#moved.push([name, old]);
    return isOthers;
  }

  /** Takes in the marks of the saved game. */
  merge(saved: readonly NamedNode[]): void {
    const others = [...this.#marks].filter(([name]) => this.#setBy.get(name) !== "this");
    const found = new Map(others.filter(([name]) => !this.#setBy.has(name)));
    for (const [name] of others) {
      this.#marks.delete(name);
      this.#setBy.delete(name);
    }
    for (const mark of saved.filter((mark) => !isAmong(mark, this.#moved))) {
      this.#add(mark, found.get(mark[0]) === mark[1] ? undefined : "other");
    }
    // No mark is ever deleted, so one that the saved game lacks went with a damaged file.
    for (const mark of others) if (!this.#has(mark[0])) this.#add(mark, "other");
  }

  /** The saved game has all that was set so far. */
  saved(): void {
    this.#moved = [];
  }

  #add(mark: NamedNode, setBy?: "other"): void {
    if (isAmong(mark, [...this.#marks])) return;
    let [name] = mark;
    for (let number = 2; this.#has(name); number++) name = `${stemOf(name)} (${number})`;
    this.#marks.set(name, mark[1]);
    if (setBy) this.#setBy.set(name, setBy);
  }

  #has(name: string): boolean {
    return [...this.#marks.keys()].some((known) => folded(known) === folded(name));
  }
}

function isAmong([name, node]: NamedNode, marks: readonly NamedNode[]): boolean {
  return marks.some(([other, at]) => at === node && folded(stemOf(other)) === folded(stemOf(name)));
}

function stemOf(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}

/** A longer silence is a break rather than thought, and only this much of it counts. */
const PATIENCE_MS = 5 * 60_000;

/** The watch runs from the first touch, and stops by itself when it is left alone. */
class Stopwatch {
  readonly #now: () => number;
  #counted: number;
  #lastTouch?: number;

  constructor(now: () => number, ms: number) {
    this.#now = now;
    this.#counted = ms;
  }

  get ms(): number {
    return this.#counted + Math.min(this.#silence(), PATIENCE_MS);
  }

  get isRunning(): boolean {
    return this.#lastTouch !== undefined && this.#silence() < PATIENCE_MS;
  }

  add(ms: number): void {
    this.#counted += ms;
  }

  touch(): void {
    this.#counted = this.ms;
    this.#lastTouch = this.#now();
  }

  pause(): void {
    this.#counted = this.ms;
    this.#lastTouch = undefined;
  }

  #silence(): number {
    return this.#lastTouch === undefined ? 0 : Math.max(0, this.#now() - this.#lastTouch);
  }
}
