import { message, type Row } from "../../api/mod.ts";
import type { Invocation, Subcommand } from "../../cli/subcommand.ts";
import { statistics, statisticsRows } from "../statistics.ts";
import { bestBy, bestScores, isAssisted, type Solution } from "../store.ts";

/** Prints the player's progress: as the launcher shows it, or as one object for each game. */
export const run: Subcommand = async (invocation) => {
  if (invocation.switches.has("json")) printObjects(invocation);
  else for (const row of await statisticsRows(invocation.runtime)) printRow(invocation, row);
  return 0;
};

function printObjects(invocation: Invocation): void {
  for (const { game, levels, ...totals } of statistics(invocation.runtime)) {
    invocation.printJson({
      game: game.id,
      ...totals,
      levels: levels.map(({ solutions, ...level }) => ({
        ...level,
        solved: solutions.length > 0,
        best: Object.fromEntries(
          Object.keys(bestScores(solutions)).map((
            metric,
          ) => [metric, objectOf(bestBy(metric, solutions)!)]),
        ),
      })),
    });
  }
}

function objectOf(solution: Solution): object {
  const { scores, moves, date, origin, name = "", author, notes } = solution;
  const imported = origin === "imported" ? { name, author, notes } : undefined;
  return { scores, moves, assisted: isAssisted(solution), date, origin, imported };
}

function printRow(invocation: Invocation, { label, detail, badge, heading }: Row): void {
  const { translator } = invocation.runtime;
  const parts = [label, ...badge ? [message(`badge.${badge}`)] : [], ...detail ? [detail] : []];
  const [name, ...rest] = parts.map((part) => translator.translate(part));
  invocation.print((heading ? "" : "  ") + (rest.length ? `${name}: ${rest.join(", ")}` : name));
}
