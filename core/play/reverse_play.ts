import { type Game, message, type Reverse } from "../api/mod.ts";
import { type Action, bind, HISTORY, PLAY } from "../keys/actions.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { step } from "./actions.ts";
import { type History, movesTo, redone, type TreeNode, undone } from "./history.ts";
import type { LevelPlay } from "./level_play.ts";
import { Match } from "./match.ts";
import { PlayInput, runLine } from "./play_input.ts";

/** A level played backwards is saved like a game of its own, which no statistics count. */
export class ReversePlay implements Screen {
  readonly match: Match;
  readonly #session: Session;
  readonly #forward: LevelPlay;
  readonly #meeting: Meeting;
  readonly #input: PlayInput;
  readonly #shared: readonly Action[];

  constructor(session: Session, forward: LevelPlay, reverse: Reverse) {
    const { game, level, history } = forward.match, { runtime } = session;
    const backwards: Game = { ...reverse, id: game.id, read: game.read, isWon: () => false };
    const journal = forward.purpose.saving.journal({ ...game, id: `${game.id}.reverse` }, level);
    const match = this.match = new Match(backwards, level, runtime.system.now, journal);
    this.#session = session;
    this.#forward = forward;
    this.#meeting = new Meeting(reverse, history, match.history);
    this.#input = new PlayInput(
      session,
      this,
      (line) => runLine(session, this, this.#shared, line),
    );
    const leave = (): void => session.remove(this);
    this.#shared = [
      bind(PLAY.undo, () => this.undo()),
      bind(PLAY.redo, () => this.go(redone(match.history.here))),
      bind(PLAY.restart, () => void match.restart()),
      bind(HISTORY.reverse, leave),
      bind(PLAY.menu, leave, { label: "key.forwards" }),
      bind(PLAY.quit, () => session.quit()),
    ];
  }

  open(): void {
    this.match.reopen();
    this.#session.push(this);
    this.joinIfMet();
  }

  /** Wins the level, if a new position of either game is one of the other's. */
  joinIfMet(): void {
    const found = this.#meeting.find();
    if (!found || this.#forward.match.isWon) return;
    this.#session.remove(this);
    this.#session.say(message("reverse.joined", { move: found.from.length }), "good");
    this.#forward.takeOver(found.moves, found.from.attempt.help !== undefined);
  }

  play(moves: readonly string[]): void {
    const { refusal } = this.match.play(moves);
    if (refusal) this.#session.say(refusal, "bad");
    this.joinIfMet();
  }

  undo(): void {
    this.go(undone(this.match.history.here));
  }

  go(node: TreeNode | undefined): void {
    if (node) this.match.go(node);
  }

  get isTyping(): boolean {
    return this.#input.isTyping;
  }

  step(way: 1 | -1): void {
    step(this, way);
  }

  view(): View {
    const { game, state } = this.match;
    return {
      screen: "reverse",
      title: [...this.#forward.title(), message("reverse.title")],
      description: message("reverse.about"),
      scene: game.view(state, this.#input.interaction),
      prompt: this.#input.prompt(),
    };
  }

  actions(): Action[] {
    return this.#input.actions(this.#shared);
  }

  type(key: string): void {
    this.#input.type(key);
  }

  handle(input: Input): void | Promise<void> {
    return this.#input.handle(input);
  }

  close(): void {
    this.match.close();
  }
}

/** Finds where the game played backwards meets the one played forwards. */
class Meeting {
  readonly #reverse: Reverse;
  readonly #sides: readonly [forward: Direction, backward: Direction];

  constructor(reverse: Reverse, forward: History, backward: History) {
    this.#reverse = reverse;
    const side = (history: History): Direction => ({ history, byKey: new Map(), keys: [] });
    this.#sides = [side(forward), side(backward)];
  }

  /** Looks at the positions that are new since the last call. Gives a whole solution, if two meet. */
  find(): { moves: string[]; from: TreeNode } | undefined {
    const [forward, backward] = this.#sides;
    let found: ReturnType<Meeting["find"]>;
    for (const [side, other] of [[forward, backward], [backward, forward]]) {
      for (const [node, state] of side.history.statesFrom(side.keys.length)) {
        const key = side.keys[node.id] = this.#reverse.key(state);
        // The steps of a walk share their key, and the first of them stands for all.
        if (node.move !== undefined && side.keys[node.parent!.id] === key) continue;
        if (!side.byKey.get(key)?.push(node)) side.byKey.set(key, [node]);
        for (const met of other.byKey.get(key) ?? []) {
          found ??= side === forward ? this.#join(node, met) : this.#join(met, node);
        }
      }
    }
    return found;
  }

  #join(from: TreeNode, back: TreeNode): ReturnType<Meeting["find"]> {
    const [forward, backward] = this.#sides;
    const states = [forward.history.at(from).state, backward.history.at(back).state] as const;
    const rest = this.#reverse.join(...states, movesTo(back));
    return rest && { moves: [...movesTo(from), ...rest], from };
  }
}

interface Direction {
  readonly history: History;
  readonly byKey: Map<string, TreeNode[]>;
  /** These are indexed by the number of each node that was looked at. */
  readonly keys: string[];
}
