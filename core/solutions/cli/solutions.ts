import { type Game, type Message, message, type Text } from "../../api/mod.ts";
import { gameOperand, type Invocation, type Subcommand } from "../../cli/subcommand.ts";
import { listText } from "../../language/phrases.ts";
import { chosenLevels, levelText } from "../../library/cli/operands.ts";
import { scoresText } from "../../play/moves.ts";
import { levelKey } from "../../storage/level_key.ts";
import { distinctNames, placeIn, placesOf } from "../places.ts";
import { dayOf, solutionName } from "../scores.ts";
import { bestBy, isAssisted, type Solution } from "../store.ts";

/** A level has an `index` if it is in the collection that was asked for. */
interface LevelWithSolutions {
  readonly index?: number;
  readonly key: string;
  readonly title: string;
  /** One that is in the library is called this. */
  readonly name?: Text;
  readonly solutions: readonly Solution[];
}

/** Lists the stored solutions of some levels, or without a path or a level all that there are. */
export const run: Subcommand = async (invocation) => {
  const game = gameOperand(invocation);
  const entries = (await entriesOf(invocation, game)).filter(({ solutions }) => solutions.length);
  if (entries.length === 0) invocation.warn(message("solutions.none"));
  for (const entry of entries) {
    for (const solution of entry.solutions) {
      if (invocation.switches.has("json")) invocation.printJson(objectOf(entry, solution));
      else {
        const line = invocation.runtime.translator.translate(lineOf(game, entry, solution));
        invocation.print(line.replaceAll("\n", " "));
      }
    }
  }
  return 0;
};

async function entriesOf(invocation: Invocation, game: Game): Promise<LevelWithSolutions[]> {
  const { runtime: { progress, registry, translator }, operands, values } = invocation;
  const isAll = operands[1] === undefined && values.level === undefined;
  const numbered: LevelWithSolutions[] = [];
  if (!isAll || registry.packsOf(game).length > 0) {
    const { collection, first, last } = await chosenLevels(invocation, game);
    for (let index = first; index <= last; index++) {
      const level = collection.levels[index - 1], { title = "" } = translator.wording(level);
      const solutions = level.problem ? [] : progress.solutions(game, level);
      numbered.push({ index, key: levelKey(level), title, solutions });
    }
  }
  if (!isAll) return numbered;
  const listed = new Set(numbered.map(({ key }) => key));
  const { compare } = new Intl.Collator("en", { numeric: true });
  const place = ({ solutions, title }: LevelWithSolutions): string =>
    `${solutions[0]?.collection} ${title}`;
  const others = progress.records(game).filter(({ key }) => !listed.has(key));
  const known = await placesOf(invocation.runtime, game);
  const places = new Map(
    others.map((one) => [one, placeIn(known.get(one.key), one.solutions[0]?.collection)]),
  );
  const names = distinctNames([...places.values()].flatMap((place) => place ?? []));
  const rank = (one: typeof others[number]): number => places.get(one)?.rank ?? Number.MAX_VALUE;
  others.sort((a, b) => rank(a) - rank(b) || compare(place(a), place(b)));
  return [...numbered, ...others.map((one) => ({ ...one, name: names.get(places.get(one)!) }))];
}

function objectOf(
  { index, key, title, solutions }: LevelWithSolutions,
  solution: Solution,
): object {
  const { origin, name, author, notes, date, ms, collection, scores, moves } = solution;
  return {
    ...{ index, key, title, origin, assisted: isAssisted(solution) },
    ...{ name, author, notes, date, ms, collection, scores, moves },
    best: Object.keys(scores).filter((metric) => bestBy(metric, solutions) === solution),
  };
}

function lineOf(
  game: Game,
  { index, title, name }: LevelWithSolutions,
  solution: Solution,
): Message {
  const { collection, scores } = solution;
  const names = [...collection ? [collection] : [], title || message("stats.unnamed")];
  return message("solutions.line", {
    place: index ? levelText(index, title) : name ?? listText(names),
    scores: scoresText(game, scores),
    date: dayOf(solution),
    name: solutionName(solution),
  });
}
