import { type Game, type Mark, message, type Reverse, type Text } from "../api/mod.ts";
import { type Action, bind, HISTORY, isTyped, PLAY, REVERSE } from "../keys/actions.ts";
import { gameText } from "../library/names.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { counted, historyBehaviours, step } from "./actions.ts";
import { BoardView, MoveAnimation } from "./board_view.ts";
import { showHelp } from "./help.ts";
import { type Attempt, movesTo, redone, type TreeNode, undone } from "./history.ts";
import { type LevelPlay, repeated } from "./level_play.ts";
import { Match } from "./match.ts";
import { PlayInput, runLine } from "./play_input.ts";

/** A level played backwards is saved like a game of its own, which no statistics count. */
export class ReversePlay implements Screen {
  readonly match: Match;
  readonly #session: Session;
  readonly #forward: LevelPlay;
  readonly #reverse: Reverse;
  readonly #meeting: Meeting;
  readonly #input: PlayInput;
  readonly #boardView: BoardView;
  readonly #animation = new MoveAnimation();
  readonly #shared: readonly Action[];
  /** The board shows this position of the forward game as the one to make for. */
  #target!: { readonly move: number; readonly state: unknown };

  constructor(session: Session, forward: LevelPlay, reverse: Reverse) {
    const { game, level } = forward.match, { id, read, metrics, drawings } = game;
    const backwards: Game = { ...reverse, id, read, metrics, isWon: () => false };
    const journal = forward.purpose.saving.journal(
      { ...game, drawings, id: `${id}.reverse` },
      level,
    );
    this.match = new Match(backwards, level, session.runtime.system.now, journal);
    this.#session = session;
    this.#forward = forward;
    this.#reverse = reverse;
    this.#meeting = new Meeting(reverse, forward.match, this.match);
    this.#boardView = new BoardView(session, backwards);
    this.#input = new PlayInput(session, this, (line) => {
      const actions = [...this.#input.own, ...this.#shared, ...this.#lookActions()];
      return runLine(session, this, actions, line);
    });
    this.#shared = this.#sharedActions();
  }

  get isTyping(): boolean {
    return this.#input.isTyping;
  }

  open(): void {
    const { game, history } = this.#forward.match;
    // No backward game can meet a position that is lost, so the target is the last one before it.
    let node = history.here;
    while (node.length > 0 && game.warning?.(history.at(node).state)) node = node.parent!;
    this.#aimAt(node);
    this.#input.reset({ isNewLevel: true });
    this.match.reopen();
    this.#session.push(this);
    this.joinIfMet();
  }

  /** Wins the level, if the two games have come to one position. */
  joinIfMet(): void {
    const found = this.#meeting.find();
    if (!found || this.#forward.match.isWon) return;
    // A line that has done its work would win every later attempt at once, so it is put by.
    this.match.reopen();
    this.match.go(found.back);
    this.match.restart();
    this.match.close();
    this.#session.remove(this);
    this.#session.say(message("reverse.joined", { move: found.from.length }), "good");
    this.#forward.takeOver(found.moves, found.from.attempt.help !== undefined);
  }

  title(): Text[] {
    return [...this.#forward.title(), message("reverse.title")];
  }

  play(moves: readonly string[]): void {
    const { refusal, moves: made } = this.match.play(moves);
    if (refusal) {
      const stopped = { made: made.length, count: moves.length, cause: refusal };
      this.#session.say(moves.length > 1 ? message("play.stopped", stopped) : refusal, "bad");
    }
    if (made.length > 0) this.#changed();
  }

  animate(moves: readonly string[]): void {
    const { game, state } = this.match;
    if (this.#session.saving.hasClock) this.#animation.begin(game, state, moves);
  }

  undo(steps = 1): void {
    this.#goOrSay(repeated(undone, this.match.history.here, steps), "history.nothingToUndo");
  }

  go(node: TreeNode): void {
    if (node === this.match.history.here) return;
    this.match.go(node);
    this.#changed();
  }

  step(way: 1 | -1): void {
    step(this, way);
  }

  view(): View {
    const { game, state } = this.match, { interaction } = this.#input, target = this.#target;
    const scene = this.#reverse.view(this.#animation.state ?? state, interaction, target.state);
    const cursor: Mark[] = interaction.cursor ? [{ ...interaction.cursor, kind: "cursor" }] : [];
    return {
      screen: "reverse",
      title: this.title(),
      description: message("reverse.about"),
      scene: {
        ...scene,
        marks: [...scene.marks ?? [], ...cursor],
        focus: interaction.cursor ?? scene.focus,
        status: [...scene.status, message("reverse.target", { move: target.move })],
      },
      viewpoint: this.#boardView.at(scene),
      prompt: this.#input.prompt(),
      hover: game.controls?.hover,
      drag: game.controls?.drag && true,
    };
  }

  actions(): Action[] {
    return this.#input.actions([...this.#shared, ...this.#lookActions()]);
  }

  type(key: string): void {
    this.#input.type(key);
  }

  async handle(input: Input): Promise<void> {
    if (!this.#boardView.takes(input)) await this.#input.handle(input);
  }

  interrupt(): void {
    this.#animation.end();
  }

  tick(): void {
    this.#animation.tick();
  }

  nextTick(): number | undefined {
    return this.#animation.nextTick;
  }

  close(): void {
    this.#animation.end();
    this.match.close();
  }

  #sharedActions(): Action[] {
    const session = this.#session, { match } = this, { game, history } = match;
    const leave = (): void => session.remove(this);
    const redo = (steps: number): void =>
      this.#goOrSay(repeated(redone, history.here, steps), "history.nothingToRedo");
    const help = (): void => {
      const rules = gameText(session.runtime.translator, { id: `${game.id}.reverse` }, "rules");
      const own = [...this.#input.own, ...this.#lookActions()];
      showHelp(session, match, own, this.#shared, rules ?? message("reverse.about"));
    };
    const moving = Object.entries(historyBehaviours(session, this)).flatMap(([id, run]) =>
      run ? bind(HISTORY[id as keyof typeof HISTORY], run) : []
    );
    return [
      bind(PLAY.undo, counted(session, (steps) => this.undo(steps))),
      bind(PLAY.redo, counted(session, redo)),
      bind(PLAY.restart, () => this.#restart(), { label: undefined }),
      bind(REVERSE.target, (move) => this.#changeTarget(move)),
      ...moving,
      bind(HISTORY.reverse, leave, { help: "action.forwards" }),
      bind(PLAY.menu, leave, { label: "key.forwards", help: "action.forwards" }),
      bind(PLAY.help, help),
      bind(PLAY.quit, () => session.quit(), { label: undefined }),
    ].map((action) => ({ ...action, besideTyping: isTyped(game) }));
  }

  #lookActions(): Action[] {
    return this.#boardView.actions({ isTyped: isTyped(this.match.game) });
  }

  /** Without a move's number, this goes to and fro between the start and the present position. */
  #changeTarget(move: string): void {
    const { tree, here } = this.#forward.match.history, { length } = tree.afterMoves(Infinity);
    if (!/^\d*$/.test(move) || Number(move) > length) {
      return this.#session.say(message("goto.where", { count: length }), "bad");
    }
    this.#aimAt(tree.afterMoves(Number(move || (this.#target.move === 0 ? here.length : 0))));
    this.#session.say(message("reverse.aiming", { move: this.#target.move }));
  }

  #aimAt(node: TreeNode): void {
    this.#target = { move: node.length, state: this.#forward.match.history.at(node).state };
  }

  #restart(): void {
    const hasRestarted = this.match.restart();
    this.#session.say(message(hasRestarted ? "history.restarted" : "history.atStart"));
    this.#changed();
  }

  #goOrSay(node: TreeNode, otherwise: string): void {
    if (node === this.match.history.here) this.#session.say(message(otherwise));
    else this.go(node);
  }

  #changed(): void {
    this.#input.reset();
    this.joinIfMet();
  }
}

interface Joined {
  readonly moves: readonly string[];
  /** The forward and the backward game meet at these nodes. */
  readonly from: TreeNode;
  readonly back: TreeNode;
}

/** Finds where the game played backwards meets the one played forwards. */
class Meeting {
  readonly #reverse: Reverse;
  readonly #forward: Positions;
  readonly #backward: Positions;

  constructor(reverse: Reverse, forward: Match, backward: Match) {
    this.#reverse = reverse;
    this.#forward = new Positions(reverse, forward);
    this.#backward = new Positions(reverse, backward);
  }

  /**
   * Tries the positions that are new since the last call, and the present one backwards. Of the
   * backward game only the present attempt counts, and of the forward one no attempt that was won
   * and left, since that would give the level away.
   */
  find(): Joined | undefined {
    const forward = this.#forward, backward = this.#backward;
    const ahead = forward.catchUp(), { here } = backward.match.history;
    const pairs = [
      ...[...backward.catchUp(), here].flatMap((back) =>
        forward.like(backward.keyOf(back)).map((from) => [from, back])
      ),
      ...ahead.flatMap((from) => backward.like(forward.keyOf(from)).map((back) => [from, back])),
    ];
    for (const [from, back] of pairs) {
      const { history } = forward.match;
      if (back.attempt !== here.attempt) continue;
      if (from.attempt !== history.here.attempt && forward.won.has(from.attempt)) continue;
      const states = [history.at(from).state, backward.match.history.at(back).state] as const;
      const rest = this.#reverse.join(...states, movesTo(back));
      if (rest) return { moves: [...movesTo(from), ...rest], from, back };
    }
  }
}

/** The positions of one match, by their keys. */
class Positions {
  readonly match: Match;
  readonly won = new Set<Attempt>();
  readonly #reverse: Reverse;
  readonly #byKey = new Map<string, TreeNode[]>();
  /** These are indexed by the number of each node that was looked at. */
  readonly #keys: string[] = [];

  constructor(reverse: Reverse, match: Match) {
    this.#reverse = reverse;
    this.match = match;
  }

  /** Takes in the nodes that were made since the last call, and gives those worth trying. */
  catchUp(): TreeNode[] {
    const { game, history } = this.match, added: TreeNode[] = [];
    for (const [node, state] of history.statesFrom(this.#keys.length)) {
      const key = this.#keys[node.id] = this.#reverse.key(state);
      if (game.isWon(state)) this.won.add(node.attempt);
      // The steps of a walk share their key, and the first of them stands for all.
      if (node.move !== undefined && this.#keys[node.parent!.id] === key) continue;
      if (!this.#byKey.get(key)?.push(node)) this.#byKey.set(key, [node]);
      added.push(node);
    }
    return added;
  }

  keyOf(node: TreeNode): string {
    return this.#keys[node.id];
  }

  like(key: string): readonly TreeNode[] {
    return this.#byKey.get(key) ?? [];
  }
}
