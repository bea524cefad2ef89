import { type Game, type Level, message, type Row, type Stretch, type Text } from "../api/mod.ts";
import { type Action, bind, LINE, LIST, PLAY } from "../keys/actions.ts";
import { clockText, sentences } from "../language/phrases.ts";
import { compareScores, formatMoves, type Scores, scoresText } from "../play/moves.ts";
import type { Job } from "../search/jobs.ts";
import type { Running } from "../search/worker_pool.ts";
import { choose } from "../session/dialogs.ts";
import type { Screen, View } from "../session/screen.ts";
import { type Session, Task } from "../session/session.ts";
import { type ScoredSolution, teamJob, USUAL_SECONDS } from "./jobs.ts";
import { metricName, shortScores } from "./scores.ts";
import type { Solution } from "./store.ts";

/** A long search stores its gain this often, so that a crash costs little. */
const KEEP_EVERY_MS = 3000;

/** This is what the optimiser is to work on. */
export interface Original extends ScoredSolution {
  readonly game: Game;
  readonly level: Level;
  /** This is the title of the screen that asked. */
  readonly title: readonly Text[];
  readonly label: Text;
  /** The result is stored under these titles. */
  readonly names: Pick<Solution, "title" | "collection">;
  readonly stretch?: Stretch;
  /** Hears of the end of the search, with the moves of the better solution if there is one. */
  done(moves?: string): void;
}

/** Asks what to save and for how long, and then searches. */
export function offerOptimiser(session: Session, original: Original): void {
  const { game, scores, title } = original, { translator } = session.runtime;
  const items = [USUAL_SECONDS, Infinity].flatMap((seconds) =>
    Object.keys(scores).map((by) => ({
      label: message("optimiser.fewer", { metric: metricName(translator, game, by) }),
      detail: seconds < Infinity
        ? message("optimiser.seconds", { seconds })
        : message("optimiser.untilStopped"),
      choose: () => session.push(new OptimiserScreen(session, original, by, seconds * 1000)),
    }))
  );
  choose(session, {
    title: [...title, message("optimiser.title")],
    description: subjectOf(original),
    enterLabel: "optimiser.key.start",
    items,
  });
}

function subjectOf({ label, stretch }: Original): Text {
  if (!stretch) return label;
  return message("optimiser.stretch", { label, from: stretch.from + 1, to: stretch.to });
}

/** Shows the search as it goes. However the screen is left, the gain so far is stored. */
export class OptimiserScreen implements Screen {
  readonly #session: Session;
  readonly #original: Original;
  readonly #by: string;
  readonly #limitMs: number;
  readonly #began: number;
  #running?: Running<ScoredSolution>;
  #best: ScoredSolution;
  #bestAt: number;
  /** This search has stored these moves, which a better gain replaces. */
  #kept?: string;
  #keptAt: number;
  /** The search ended by itself, before its time was up. */
  #isExhausted = false;

  constructor(session: Session, original: Original, by: string, limitMs: number) {
    this.#session = session;
    this.#original = this.#best = original;
    this.#by = by;
    this.#limitMs = limitMs;
    this.#began = this.#bestAt = this.#keptAt = this.#now;
  }

  settle(): void {
    if (this.#running) return;
    const session = this.#session;
    this.#running = session.runtime.workers.run(this.#original.game, this.#job(), {
      onOffer: (best) => [this.#best, this.#bestAt] = [best, this.#now],
    });
    session.startInBackground(async () => {
      try {
        const { result, ms } = await this.#running!.done;
        [this.#best, this.#isExhausted] = [result, ms < this.#limitMs];
      } finally {
        session.remove(this);
      }
    });
  }

  print(): void {
    this.#session.start(async (task) => {
      this.#best = await task.run(this.#original.game, this.#job()) ?? this.#best;
      this.#finish();
    });
  }

  view(): View {
    const original = this.#original, { game, title } = original, ms = this.#now - this.#began;
    const metric = metricName(this.#session.runtime.translator, game, this.#by);
    const time = this.#limitMs < Infinity
      ? message("optimiser.timeOf", { time: clockText(ms), limit: clockText(this.#limitMs) })
      : clockText(ms);
    const gain = message("optimiser.gain", {
      scores: scoresText(game, this.#best.scores),
      change: changeText(original.scores, this.#best.scores),
      time: clockText(this.#bestAt - this.#began),
    });
    const count = this.#running?.progress() ?? 0;
    const rows: Row[] = [
      { label: message("optimiser.fewer", { metric }), heading: true },
      { label: message("optimiser.original"), detail: scoresText(game, original.scores) },
      {
        label: message("optimiser.best"),
        detail: this.#hasGained ? gain : message("optimiser.noGain"),
      },
      { label: message("optimiser.time"), detail: time },
      { label: message("optimiser.positions"), detail: message("optimiser.count", { count }) },
    ];
    return {
      screen: "optimiser",
      title: [...title, message("optimiser.title")],
      list: {
        length: rows.length + 1,
        row: (at) => rows[at - 1] ?? { label: subjectOf(original) },
      },
    };
  }

  actions(): Action[] {
    const stop = (): void => this.#session.remove(this);
    return [
      bind(LIST.back, stop, { label: "optimiser.key.stop" }),
      ...[LINE.run, PLAY.quit].map((info) => bind(info, stop, { label: undefined })),
    ];
  }

  nextTick(): number {
    return Task.REDRAW_MS;
  }

  tick(): void {
    if (this.#now - this.#keptAt >= KEEP_EVERY_MS) this.#keep();
  }

  close(): void {
    this.#running?.discard();
    this.#finish();
  }

  get #now(): number {
    return this.#session.runtime.system.now();
  }

  get #hasGained(): boolean {
    return compareScores(this.#best.scores, this.#original.scores) !== 0;
  }

  #job(): Job<ScoredSolution> {
    const { game, level, moves: solution, stretch } = this.#original;
    const state = game.start(level.puzzle);
    return teamJob(game, { state, solution, stretch, by: this.#by, timeLimit: this.#limitMs });
  }

  #finish(): void {
    this.#keep();
    const best = this.#best, { game, scores: from, done } = this.#original;
    const moves = this.#hasGained ? formatMoves(game, best.moves) : undefined;
    const params = { scores: scoresText(game, best.scores), from: scoresText(game, from) };
    const outcome = !moves ? "same" : moves === this.#kept ? "better" : "known";
    const end = best.isProved ? "proved" : this.#isExhausted ? "exhausted" : undefined;
    this.#session.say(
      sentences(message(`optimiser.${outcome}`, params), end && message(`optimiser.${end}`)),
      moves ? "good" : "info",
    );
    done(moves);
  }

  #keep(): void {
    const { progress, translator } = this.#session.runtime, original = this.#original;
    const { game, level, names } = original, moves = formatMoves(game, this.#best.moves);
    if (!this.#hasGained || moves === this.#kept) return;
    this.#keptAt = this.#now;
    if (!progress.solutions(game, level).some((known) => known.moves === moves)) {
      const made = { label: subjectOf(original), scores: shortScores(original.scores) };
      const notes = translator.translate(message("optimiser.madeFrom", made));
      const { scores } = this.#best;
      progress.addSolution(game, level, {
        ...names,
        moves,
        scores,
        notes,
        origin: "optimiser",
        ms: 0,
      });
      const interim = progress.solutions(game, level).find(({ moves }) => moves === this.#kept);
      if (interim) progress.editSolution(game, level, interim);
      this.#kept = moves;
    }
  }
}

/** The result reads like -12/+2. */
function changeText(from: Scores, to: Scores): string {
  return Object.keys(from).map((metric) => to[metric] - from[metric])
    .map((change) => change > 0 ? `+${change}` : change).join("/");
}
