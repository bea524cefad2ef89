import { message } from "../../api/mod.ts";
import { withProgressBar } from "../../cli/progress_bar.ts";
import { type Invocation, type Subcommand, timeLimit } from "../../cli/subcommand.ts";
import { problemText } from "../../language/phrases.ts";
import { Translator } from "../../language/translator.ts";
import { chosenEncoding } from "../../library/cli/operands.ts";
import { solveJob } from "../../search/jobs.ts";
import { WorkerPool } from "../../search/worker_pool.ts";
import type { Solver } from "../check/levels.ts";
import { checkPlugin } from "../check/mod.ts";
import type { Report } from "../check/probe.ts";
import { dropWarnings } from "../load_installed.ts";
import type { OpenedPlugin } from "../read_plugin.ts";
import { openForTrial } from "../trust.ts";

const DEFAULT_SECONDS = 3;

/** Prints a plugin's faults and figures. One that cannot even be opened fails like any bad file. */
export const run: Subcommand = async (invocation) => (await check(invocation)).faults ? 1 : 0;

export async function check(
  invocation: Invocation,
): Promise<{ opened: OpenedPlugin; faults: number }> {
  const { runtime, operands: [path], switches } = invocation;
  const ms = timeLimit(invocation, DEFAULT_SECONDS);
  // The check itself reports a catalog that fails, so the warnings about it go nowhere.
  const { opened, isCodeSkipped, stale } = await openForTrial(runtime, path, {
    isTrusted: switches.has("trust"),
    warnings: [],
    encoding: chosenEncoding(invocation),
    workers: runtime.workers,
  });
  const { plugin, module } = opened;
  // Its levels, texts and keys may have to do with any other plugin's game.
  const rest = runtime.registry.waiting("games").filter((id) =>
    runtime.registry.ownerOf(`game:${id}`) !== plugin.id
  );
  await runtime.registry.loadCode("games", rest);
  dropWarnings(runtime, plugin.id);
  const others = runtime.registry.copy(plugin.id);
  const registry = others.copy();
  registry.register(plugin, module);

  // A new game explains its bad levels in messages that only its own plugin has.
  const packs = (plugin.games?.length ? registry : others).messages;
  const translator = new Translator(packs, runtime.system.random, registry.builtInMessages);
  translator.language = runtime.translator.language;
  let faults = 0;
  const report: Report = {
    fault(problem) {
      faults++;
      report.say(message("check.fault", { text: problemText(problem) }));
    },
    note: (problem) => report.say(message("check.note", { text: problemText(problem) })),
    say: (text) => invocation.print(translator.translate(text)),
  };

  if (stale) report.fault(stale);
  const workers = new WorkerPool(runtime.system.startWorker, registry);
  const solve: Solver = async (game, state, place) => {
    const { done } = workers.run(game, solveJob({ state, timeLimit: ms }));
    const progress = { share: place.index / place.last, label: message("check.progress", place) };
    return (await withProgressBar(runtime, done, () => progress)).result;
  };
  await checkPlugin(opened, {
    others,
    registry,
    solve,
    report,
    listsMissing: switches.has("missing"),
  }).finally(() => workers.close());
  if (isCodeSkipped) report.say(message("check.codeSkipped", { file: opened.manifest.module! }));
  const passed = isCodeSkipped ? "check.passedData" : "check.passed";
  report.say(message(faults ? "check.failed" : passed, { plugin: plugin.id, count: faults }));
  return { opened, faults };
}
