import {
  contrast,
  type Game,
  InputError,
  message,
  type Scene,
  type Surface,
  type Theme,
  type Turn,
} from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import { filesOf } from "../copying.ts";
import type { OpenedPlugin } from "../read_plugin.ts";
import { withLine } from "../shapes.ts";
import { MANIFEST } from "../source.ts";
import { commandChecks, keyChecks } from "./commands.ts";
import { conform, drawWithAllRenderers, observerFor } from "./conformance.ts";
import { LevelCheck, type Sample, type Solver } from "./levels.ts";
import { checkMessages } from "./messages.ts";
import { asFault, type Report } from "./probe.ts";

const ANY_SCENE: Scene = { board: [[{ role: "floor", glyph: " " }]], status: [] };

/** Text with less contrast than this is as good as invisible, though it reads badly long before. */
const LEAST_CONTRAST = 1.5;

/** Each kind of text is written on these backgrounds. */
const GROUNDS: Readonly<Record<Surface, readonly Surface[]>> = {
  page: ["page"],
  bar: ["bar"],
  accent: ["page", "bar"],
  muted: ["page"],
  good: ["page"],
  bad: ["page"],
  selection: ["selection"],
};

interface CheckContext {
  /** This has every plugin but the one being checked. */
  readonly others: Registry;
  /** This has every plugin, with the one being checked. */
  readonly registry: Registry;
  readonly solve: Solver;
  readonly report: Report;
  /** With this, the report names each key that a translation lacks. */
  readonly listsMissing?: boolean;
}

/** Runs every check that applies. A failure in one part does not keep the others from running. */
export async function checkPlugin(opened: OpenedPlugin, context: CheckContext): Promise<void> {
  const { source, manifest, plugin, code } = opened;
  const { others, registry, report } = context;
  const manifestFile = source.prefix + MANIFEST;
  const codeFile = source.prefix + (manifest.module ?? MANIFEST);
  // Whatever is missing may then be in the code: a level pack's game, or a theme's parent.
  const isCodeSkipped = manifest.module !== undefined && !code;
  const step = async (name: string, work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (thrown) {
      const { problem } = asFault(name, await withLine(thrown));
      report.fault({ ...problem, file: problem.file ?? codeFile });
    }
  };

  await step("files", () => filesOf(source));
  await step("messages", () => checkMessages(opened, others, report, context.listsMissing));
  for (const { id, extends: parent } of plugin.themes ?? []) {
    for (const surface of invisibleTexts(registry.theme(id))) {
      report.fault({ cause: message("check.invisible", { id, surface }), file: manifestFile });
    }
    if (!parent || registry.themes.some((theme) => theme.id === parent)) continue;
    const cause = message("check.unknownParent", { id, parent });
    report[isCodeSkipped ? "note" : "fault"]({ cause, file: manifestFile });
  }
  const observer = observerFor(registry),
    turns = plugin.commands?.length ? await openingTurns(others) : [];
  const checks = [
    ...(plugin.commands ?? []).flatMap((command) => commandChecks(command, turns, observer)),
    // A game's commands are run as it is played.
    ...(plugin.games ?? []).flatMap(({ controls }) => controls?.commands ?? []).flatMap((command) =>
      keyChecks(command, true)
    ),
  ];
  for (const check of checks) await step("run", check);

  const levelCheck = new LevelCheck(report, context.solve);
  const samples = new Map<Game, Sample[]>();
  for (const [index, pack] of (plugin.levels ?? []).entries()) {
    const file = manifest.levels?.[index - (code?.levels?.length ?? 0)]?.file;
    await step(pack.game, async () => {
      const game = registry.loadedGame(pack.game);
      if (!game && isCodeSkipped) {
        await pack.load();
        const cause = message("check.levelsSkipped", { game: pack.game });
        return report.note({ cause, file: source.prefix + file });
      }
      if (!game) {
        throw new InputError(message("error.packGame", { pack: pack.id, game: pack.game }));
      }
      // The list stays empty if the pack cannot be read, so that one cause gives one fault.
      samples.set(game, samples.get(game) ?? []);
      const found = await levelCheck.check(game, pack, file && source.prefix + file);
      samples.set(game, [...samples.get(game)!, ...found]);
    });
  }

  for (const game of plugin.games ?? []) {
    if (samples.get(game)?.length === 0) continue;
    await step(game.id, async () => {
      const tried = await conform(game, samples.get(game) ?? [], registry);
      report.say(message("check.conforms", { game: game.id, ...tried }));
    });
  }
  if (plugin.renderers?.length) await step("draw", () => drawWithAllRenderers(registry, ANY_SCENE));
}

/** Opens the first level of each built-in game, for the commands that every game offers. */
async function openingTurns(registry: Registry): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (const game of registry.loadedGames().filter(({ id }) => registry.isBuiltIn(`game:${id}`))) {
    const [pack] = registry.packsOf(game),
      level = pack && (await game.read(await pack.load())).levels[0];
    if (!level) continue;
    turns.push({ game: game.id, level, state: game.start(level.puzzle), line: "", argument: "" });
  }
  return turns;
}

/** The theme must have its gaps filled. */
function invisibleTexts({ styles = {} }: Theme): Surface[] {
  return (Object.keys(GROUNDS) as Surface[]).filter((surface) =>
    GROUNDS[surface].some((ground) => {
      const ink = styles[surface]?.fg, paper = styles[ground]?.bg;
      return ink && paper && contrast(ink, paper) < LEAST_CONTRAST;
    })
  );
}
