import { type Level, message, type Text } from "../../api/mod.ts";
import { gameOperand, type Invocation, type Subcommand } from "../../cli/subcommand.ts";
import { problemText } from "../../language/phrases.ts";
import { essentialText, type MergedCollection, sectionAt } from "../collection.ts";
import { chosenLevels } from "./operands.ts";

interface ListedLevel {
  readonly index: number;
  readonly level: Level;
  readonly solved: boolean;
}

/** Lists a collection. Invalid levels are part of the list, and no failure. */
export const run: Subcommand = async (invocation) => {
  const { runtime, switches } = invocation;
  const game = gameOperand(invocation);
  const { collection, first, last } = await chosenLevels(invocation, game, {
    shown: essentialText,
  });

  const entries = collection.levels.slice(first - 1, last).map((level, offset): ListedLevel => ({
    index: first + offset,
    level,
    solved: !level.problem && runtime.progress.isSolved(game, level),
  }));
  if (switches.has("json")) printObjects(invocation, collection, entries);
  else printTable(invocation, collection, entries);
  return 0;
};

/** Passwords stay out of the list: they are there to be earned. */
function printObjects(
  invocation: Invocation,
  collection: MergedCollection,
  entries: ListedLevel[],
): void {
  const { translator } = invocation.runtime;
  for (const { index, level, solved } of entries) {
    const { title = "" } = translator.wording(level), description = translator.describe(level);
    const { board, problem } = level;
    invocation.printJson({
      ...level.details,
      index,
      title,
      board,
      ...problem && {
        error: translator.translate(problemText(problem)),
        errorKey: problem.cause.key,
        line: problem.line,
      },
      author: level.author ?? collection.author,
      description,
      notes: level.notes,
      par: level.par,
      solutions: countSolutions(level),
      pack: sectionAt(collection, index - 1)?.id,
      solved,
    });
  }
}

function printTable(
  invocation: Invocation,
  collection: MergedCollection,
  entries: ListedLevel[],
): void {
  const { translator } = invocation.runtime;
  const say = (text: Text): string => translator.translate(text);
  const sections = new Map(collection.sections?.map((section) => [section.first + 1, section]));
  const digits = String(entries.at(-1)!.index).length;
  const sizeWidth = entries.reduce((most, { level }) => Math.max(most, sizeOf(level).length), 0);

  const { title } = translator.wording(collection);
  const { author } = collection;
  const lines = title ? [say(author ? message("levels.byline", { title, author }) : title)] : [];
  for (const { index, level, solved } of entries) {
    const section = sections.get(index);
    if (section) {
      const { title = "" } = translator.wording(section), { id } = section;
      lines.push(title.includes(id) ? title : `${title} (${id})`);
    }
    const remarks: Text[] = [];
    if (level.problem) {
      remarks.push(message("levels.invalid", { cause: problemText(level.problem) }));
    }
    if (solved) remarks.push(message("levels.solved"));
    const count = countSolutions(level);
    if (count) remarks.push(message("levels.solutions", { count }));
    const columns = [
      String(index).padStart(digits + 2),
      sizeOf(level).padStart(sizeWidth),
      translator.wording(level).title,
      ...remarks.map((remark) => `[${say(remark)}]`),
    ];
    lines.push(columns.filter(Boolean).join("  "));
  }
  const invalid = entries.filter(({ level }) => level.problem).length;
  const solved = entries.filter((entry) => entry.solved).length;
  lines.push(say(message("levels.total", { count: entries.length, invalid, solved })));
  invocation.print(lines.join("\n"));
}

function countSolutions({ solutions }: Level): number | undefined {
  return solutions?.filter(({ isSavedGame }) => !isSavedGame).length || undefined;
}

function sizeOf({ board }: Level): string {
  const width = board.reduce((widest, row) => Math.max(widest, row.length), 0);
  return width === 0 ? "?" : `${width}x${board.length}`;
}
