import {
  type Game,
  InputError,
  type Message,
  message,
  type Scene,
  type Turn,
} from "../../api/mod.ts";
import type { Registry } from "../../app/registry.ts";
import { filesOf } from "../copying.ts";
import { lineFinder } from "../json_lines.ts";
import type { OpenedPlugin } from "../read_plugin.ts";
import { withLine } from "../shapes.ts";
import { MANIFEST, readText } from "../source.ts";
import { commandChecks } from "./commands.ts";
import { conform, drawWithAllRenderers, observerFor } from "./conformance.ts";
import { checkKeys } from "./keys.ts";
import { LevelCheck, type Sample, type Solver } from "./levels.ts";
import { artFaults, invisibleTexts } from "./looks.ts";
import { checkMessages } from "./messages.ts";
import { asFault, type Report } from "./probe.ts";

const ANY_SCENE: Scene = { board: [[{ role: "floor", glyph: " " }]], status: [] };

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
  for (const { skin } of manifest.themes ?? []) {
    if (skin) {
      await step("skin", async () => (await import("../skin.ts")).requireSkin(source, skin));
    }
  }
  await step("provides", () => {
    if (!manifest.provides || !code) return;
    for (const cause of unseenUntilLoaded(opened)) report.fault({ cause, file: manifestFile });
  });
  await step("messages", () => checkMessages(opened, others, report, context.listsMissing));
  for (const { id, extends: parent, looks } of plugin.themes ?? []) {
    const index = manifest.themes?.findIndex((theme) => theme.id === id) ?? -1;
    for (const { cause, path } of artFaults(looks)) {
      const line = lineFinder(readText(source, MANIFEST))(["themes", index, "looks", ...path]);
      const place = index < 0 ? { file: codeFile } : { file: manifestFile, line };
      report.fault({ cause: message("check.theme", { id, cause }), ...place });
    }
    for (const surface of invisibleTexts(registry.theme(id))) {
      report.fault({ cause: message("check.invisible", { id, surface }), file: manifestFile });
    }
    if (!parent || registry.themes.some((theme) => theme.id === parent)) continue;
    const cause = message("check.unknownParent", { id, parent });
    report[isCodeSkipped ? "note" : "fault"]({ cause, file: manifestFile });
  }
  const observer = observerFor(registry),
    turns = plugin.commands?.length ? await openingTurns(others) : [];
  for (const command of plugin.commands ?? []) {
    checkKeys(command, undefined, registry, report, codeFile);
    for (const check of commandChecks(command, turns, observer)) await step("run", check);
  }
  // A game's commands are run as it is played.
  for (const game of plugin.games ?? []) {
    for (const command of game.controls?.commands ?? []) {
      checkKeys(command, game, registry, report, codeFile);
    }
  }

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

  for (const game of (plugin.games ?? []).map(({ id }) => registry.loadedGame(id)!)) {
    if (samples.get(game)?.length === 0) continue;
    await step(game.id, async () => {
      const tried = await conform(game, samples.get(game) ?? [], registry);
      report.say(message("check.conforms", { game: game.id, ...tried }));
    });
  }
  if (plugin.renderers?.length) await step("draw", () => drawWithAllRenderers(registry, ANY_SCENE));
}

/** Code that waits until it is needed cannot hold what the menus need before that. */
function unseenUntilLoaded({ source, manifest, code }: OpenedPlugin): Message[] {
  const { games = [], themes = [], levels = [], messages = [] } = code!;
  const ids = games.map(({ id }) => id);
  const texts = (manifest.messages ?? []).flatMap(({ file }) => readText(source, file));
  const hidden = [
    ...themes,
    ...levels.filter(({ game }) => !ids.includes(game)),
    ...messages.filter(({ name }) => name),
  ].map(({ id }) => id);
  const titles = ids.map((id) => `${id}.title`)
    .filter((key) => messages.length > 0 && !texts.some((text) => text.includes(`"${key}"`)));
  return [...hidden, ...titles].map((name) => message("check.unseen", { name }));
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
