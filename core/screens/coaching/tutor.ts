import { Adviser, type Failure, type Runner } from "../../coaching/adviser.ts";
import { labelled, markedCells } from "../../coaching/cell_names.ts";
import { message, type Text } from "../../messages.ts";
import type { Guidance } from "../../play/known_lines.ts";
import type { Match } from "../../play/match.ts";
import type { Mark, Scene } from "../../scene.ts";
import type { Hint } from "../../search.ts";
import type { Session } from "../../session/session.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { Ladder, WHAT, WHERE } from "./ladder.ts";
import { type PostMortem, postMortem } from "./post_mortem.ts";
import { solutionsFor } from "../../coaching/solutions.ts";
import { think } from "./thinking.ts";

/** Where there is a known solution to go back to, a search is not worth a long wait. */
const WITH_FALLBACK_MS = 10_000;

/** Answers one match's calls for help: `nudge`, `hint` and `solve`. */
export class Tutor {
  /** A search has proved that the level cannot be won from its start. */
  isHopeless = false;
  readonly #session: Session;
  readonly #play: Pick<LevelPlay, "play" | "go" | "demonstrate">;
  readonly #match: Match;
  readonly #adviser: Adviser;
  #ladder?: Ladder;
  /** Shown by the word `hint`, and played if asked for again. */
  #hint?: Hint;
  #retreat?: PostMortem["retreat"];
  /** Shown until the position changes. */
  #marks: readonly Mark[] = [];

  constructor(session: Session, play: LevelPlay, match: Match) {
    this.#session = session;
    this.#play = play;
    this.#match = match;
    const solutions = solutionsFor(session.runtime, match.game, match.level);
    this.#adviser = new Adviser(match.game, match.history.start, solutions);
  }

  get isAdvising(): boolean {
    return Boolean(this.#ladder || this.#hint || this.#retreat || this.#marks.length);
  }

  dismiss(): void {
    this.#ladder = this.#hint = this.#retreat = undefined;
    this.#marks = [];
  }

  /** The position has changed. Only a ladder whose step is being followed stays up. */
  reassess(): void {
    const ladder = this.#ladder, { state, isWon } = this.#match;
    this.dismiss();
    if (!isWon && ladder?.leadsThrough(state)) this.#ladder = ladder;
  }

  /** The scene with the advice on it. In lines it also gets labels, to name the cells by. */
  drawOn(scene: Scene): Scene {
    const own = this.#ladder?.marksOn(scene.board) ?? this.#marks;
    return {
      ...own.length > 0 && !this.#session.mode.hasKeys ? labelled(scene) : scene,
      marks: [...this.#hint?.marks ?? [], ...own, ...scene.marks ?? []],
      note: scene.note ?? (this.#session.mode.hasKeys ? this.#ladder?.remark.message : undefined),
    };
  }

  /** Climbs one rung. */
  nudge(): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    const { game, state } = this.#match, ladder = this.#ladder;
    return think(this.#session, game, async (run) => {
      const step = ladder && ladder.state === state
        ? ladder.step
        : await this.#adviser.step(run, state, this.#searchMs());
      if ("status" in step) return this.#mourn(run, step, false);
      this.dismiss();
      if (ladder?.rung === WHAT) return this.#play.play(step.moves);
      const next = this.#ladder = new Ladder(game, state, step, ladder?.rung ?? 0);
      if (next.rung > WHERE) this.#match.markHelped();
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
    return this.#whenGuided(({ moves }) => this.#play.demonstrate(moves));
  }

  #whenGuided(use: (guidance: Guidance) => void): void | Promise<void> {
    if (this.#retreat) return this.#goBack(this.#retreat);
    const { game, state } = this.#match;
    return think(this.#session, game, async (run) => {
      const found = await this.#adviser.guide(run, state, this.#searchMs());
      if ("status" in found) return this.#mourn(run, found, true);
      this.dismiss();
      this.#match.markHelped();
      use(found);
    });
  }

  async #mourn(run: Runner, failure: Failure, isBrief: boolean): Promise<void> {
    const { verdict, marks, retreat, isHopeless = false } = await postMortem(
      this.#adviser,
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
    if (session.mode.hasKeys) return;
    const cells = markedCells(labelled(game.view(state, { line: "" })), marks);
    if (cells) session.say(cells);
  }

  #searchMs(): number {
    return this.#adviser.hasSolution ? WITH_FALLBACK_MS : this.#session.mode.searchMs;
  }
}
