// A level's standing is the player's own best against the best that is known.
import { type Game, type Level, message, type Text } from "../api/mod.ts";
import { sentences } from "../language/phrases.ts";
import { compareScores, type Scores, scoresText } from "../play/moves.ts";
import { checkMoves } from "./checking.ts";
import { bestBy, isPlayers, type Solution } from "./store.ts";

/** Both are the best by one metric. What is known includes the player's own. */
export interface Standing {
  readonly own?: Scores;
  readonly known?: Scores;
  /** This is how far the player is behind by that metric. */
  readonly gap?: number;
}

const published = new WeakMap<Level, readonly Scores[]>();

/** Gives a level's par, and the scores of the solutions in its file that do win. */
export function publishedScores(game: Game, level: Level): readonly Scores[] {
  if (!published.has(level)) {
    const wins = (level.solutions ?? []).flatMap(({ moves }) => {
      const finding = checkMoves(game, level, moves, { stopAtWin: true });
      return finding.status === "solved" ? [finding.scores] : [];
    });
    published.set(level, level.par ? [...wins, level.par] : wins);
  }
  return published.get(level)!;
}

/** `others` are the scores of solutions that are not stored. */
export function standingOf(
  metric: string,
  stored: readonly Solution[],
  others: readonly Scores[] = [],
): Standing {
  const own = bestBy(metric, stored.filter(isPlayers))?.scores;
  const [known] = [...stored.map(({ scores }) => scores), ...others]
    .filter((scores) => metric in scores).sort((a, b) => compareScores(a, b, metric));
  return { own, known, gap: own && own[metric] - known[metric] };
}

/** The furthest behind come first, then levels that only others have solved, then the rest. */
export function compareStandings(a: Standing, b: Standing): number {
  const rank = ({ gap, known }: Standing): number => gap ?? (known ? -1 : -2);
  return rank(b) - rank(a);
}

/** The result reads like "+15 112 : 97", with the scores in columns. */
export function standingDetail(metric: string, { own, known, gap }: Standing): string {
  if (!known) return "";
  const [mine, best] = [own?.[metric] ?? "-", known[metric]].map((score) => `${score}`.padStart(4));
  return `${gap ? `+${gap} ` : ""}${mine} : ${best}`;
}

export function standingText(game: Game, { own, known }: Standing): Text {
  if (!known) return message("standing.nothing");
  return sentences(
    own ? message("score.best", { scores: scoresText(game, own) }) : message("standing.noOwn"),
    message("standing.known", { scores: scoresText(game, known) }),
  );
}
