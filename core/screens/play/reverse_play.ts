import type { Game, Reverse } from "../../game.ts";
import { type Action, bind } from "../../keys/action.ts";
import { HISTORY, PLAY } from "../../keys/defaults/play.ts";
import { message } from "../../messages.ts";
import { Match } from "../../play/match.ts";
import { Meeting } from "../../play/meeting.ts";
import { redone, type TreeNode, undone } from "../../play/move_tree.ts";
import type { Session } from "../../session/session.ts";
import type { Input, Screen, View } from "../screen.ts";
import { step } from "./history_actions.ts";
import type { LevelPlay } from "./level_play.ts";
import { PlayInput } from "./play_input.ts";
import { runLine } from "./typed_line.ts";

/** One level played backwards. It is saved like a game of its own, which no statistics count. */
export class ReversePlay implements Screen {
  readonly match: Match;
  readonly #session: Session;
  readonly #forward: LevelPlay;
  readonly #meeting: Meeting;
  readonly #input: PlayInput;
  readonly #shared: readonly Action[];

  constructor(session: Session, forward: LevelPlay, reverse: Reverse) {
    const { game, level, history } = forward.match, { memory, runtime } = session;
    const backwards: Game = { ...reverse, id: game.id, read: game.read, isWon: () => false };
    const journal = memory.journal({ ...game, id: `${game.id}.reverse` }, level);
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
