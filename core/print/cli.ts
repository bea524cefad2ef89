import { InputError, type Level, message, type Problem } from "../api/mod.ts";
import { withLevelProgress } from "../cli/progress_bar.ts";
import { gameOperand, type Subcommand, timeLimit, UsageError } from "../cli/subcommand.ts";
import { problemText } from "../language/phrases.ts";
import { chosenLevels, levelText } from "../library/cli/operands.ts";
import { essentialText, sectionAt } from "../library/collection.ts";
import { gameName } from "../library/names.ts";
import { booklet, type Entry } from "./booklet.ts";
import { printJob } from "./jobs.ts";

/** Prints levels as one HTML page. Those that cannot be played are left out, with a warning. */
export const run: Subcommand = async (invocation) => {
  const { runtime } = invocation, { translator, system: { terminal } } = runtime;
  const game = gameOperand(invocation), ms = timeLimit(invocation, 10);
  if (!game.print) throw new UsageError(message("error.cannotPrint", { game: game.id }));
  const { collection, first, last } = await chosenLevels(invocation, game, { kept: essentialText });

  const printed = async (level: Level, index: number): Promise<Entry | Problem> => {
    if (level.problem) return level.problem;
    const job = printJob({ state: game.start(level.puzzle), timeLimit: ms });
    const running = runtime.workers.run(game, job);
    const { result } = await withLevelProgress(runtime, running, { index, first, last, ms });
    const { title = "" } = translator.wording(level), name = levelText(index, title);
    if ("refusal" in result) {
      return { cause: message("print.leftOut", { level: name, cause: result.refusal }) };
    }
    if (!result.answer) invocation.warn(message("print.noAnswerFor", { level: name }));
    const section = sectionAt(collection, index - 1);
    const chapter = section &&
      { first: section.first, title: translator.wording(section).title ?? "" };
    return { ...result, number: index, title, chapter };
  };
  const entries: Entry[] = [], problems: Problem[] = [];
  for (let index = first; index <= last; index++) {
    const result = await printed(collection.levels[index - 1], index);
    if ("cause" in result) problems.push(result);
    else entries.push(result);
  }
  if (entries.length === 0) throw new InputError(problems[0].cause, problems[0]);
  for (const problem of problems) invocation.warn(problemText(problem));

  const isNamed = collection.title !== collection.fileName;
  terminal.write(booklet(translator, {
    game: gameName(translator, game),
    title: isNamed ? translator.wording(collection).title : undefined,
    description: translator.describe(collection),
    author: collection.author,
    entries,
  }));
  if (terminal.isTerminal.output) invocation.warn(message("print.redirect"));
  return 0;
};
