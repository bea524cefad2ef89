import {
  type Game,
  type Level,
  type LevelPack,
  type Message,
  message,
  type Verdict,
} from "../../api/mod.ts";
import { readLevels } from "../../library/collection.ts";
import { winningRun } from "../../play/moves.ts";
import { levelKey } from "../../storage/level_key.ts";
import * as shapes from "../code_shapes.ts";
import { validate } from "../shapes.ts";
import { demandShape, pure, type Report } from "./probe.ts";

/** Searches from the start of a level, which is the `index`th of `last`. */
export type Solver = (
  game: Game,
  state: unknown,
  place: { index: number; last: number },
) => Promise<Verdict>;

/** The level can be played, and `solution` wins it. */
export interface Sample {
  readonly level: Level;
  readonly solution?: readonly string[];
}

/** This finds the invalid, repeated and unsolvable levels in the packs of one plugin. */
export class LevelCheck {
  readonly #report: Report;
  readonly #solve: Solver;
  readonly #seen = new Map<string, { index: number; file: string }>();

  constructor(report: Report, solve: Solver) {
    this.#report = report;
    this.#solve = solve;
  }

  /** `shown` is what to call the pack's file, if not by its own name. */
  async check(game: Game, pack: LevelPack, shown?: string): Promise<Sample[]> {
    const report = this.#report;
    const content = await pack.load();
    const file = shown ?? content.name;
    const read: Game["read"] = async (given) => {
      const collection = await game.read(given);
      validate(shapes.collection, collection, `${game.id}.read`);
      return collection;
    };
    const { levels, warnings = [], undecoded } = await readLevels({ ...game, read }, content);
    for (const warning of warnings) report.note(warning);
    if (undecoded) report.note({ ...undecoded, cause: message("plugin.undecoded") });

    const samples: Sample[] = [];
    for (const [offset, level] of levels.entries()) {
      const index = offset + 1;
      const about = (cause: Message, line?: number) => ({
        cause: message("check.level", { index, title: level.title || "none", cause }),
        file,
        line,
      });
      if (level.problem) {
        report.fault(about(level.problem.cause, level.problem.line));
        continue;
      }
      const key = `${game.id}/${levelKey(level)}`;
      const earlier = this.#seen.get(key);
      if (earlier) {
        report.fault(about(message("check.duplicate", earlier)));
        continue;
      }
      this.#seen.set(key, { index, file });

      const start = game.start(level.puzzle);
      // A search with faulty moves would only say that the level has no solution.
      listedMoves(game, start);
      if (game.isWon(start)) report.note(about(message("check.wonAtOnce")));
      const verdict = recordedWin(game, level, start) ??
        (game.solve && await this.#solve(game, start, { index, last: levels.length }));
      if (verdict?.status === "unsolvable") {
        report.fault(about(message(game.moves ? "check.unsolvableByMoves" : "check.unsolvable")));
      } else if (verdict && verdict.status !== "solved") {
        const isBlind = game.moves && !game.estimate;
        report.note(about(message(isBlind ? "check.undecidedByMoves" : "check.undecided")));
      }
      samples.push({ level, solution: verdict?.status === "solved" ? verdict.moves : undefined });
    }
    const solved = samples.filter(({ solution }) => solution).length;
    const key = game.solve || solved ? "check.levels" : "check.levelsUnsolved";
    report.say(message(key, { file, solved, count: levels.length }));
    return samples;
  }
}

/** Gives the moves that the game lists, if it does, and throws if they are no list of texts. */
export function listedMoves(game: Game, state: unknown): string[] {
  const moves = pure("moves", state, () => game.moves ? [...game.moves(state)] : []);
  demandShape("moves", shapes.moves, { moves });
  return moves;
}

/** A solution in the file is proof enough, however hard the level is for the solver. */
function recordedWin(game: Game, { solutions = [] }: Level, start: unknown): Verdict | undefined {
  for (const recording of solutions) {
    const run = winningRun(game, start, recording.moves);
    if (run) return { status: "solved", moves: run.moves };
  }
}
