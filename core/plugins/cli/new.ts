import { Input, Select } from "@cliffy/prompt";
import { InputError, message } from "../../api/mod.ts";
import { type Invocation, type Subcommand, UsageError } from "../../cli/subcommand.ts";
import { writeInto, writing } from "../copying.ts";
import { openPlugin, readManifest } from "../read_plugin.ts";
import { ID } from "../shapes.ts";
import { type Kind, KINDS, template } from "../templates/mod.ts";
import { canPrompt } from "../trust.ts";

/** Writes a working plugin into a new folder. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands } = invocation;
  const kind = (operands[0] ?? await askKind(invocation)).toLowerCase() as Kind;
  if (!KINDS.includes(kind)) {
    throw new UsageError(message("error.unknownKind", { name: kind, choices: KINDS.join(", ") }));
  }
  const name = operands[1] ?? await askName(invocation);
  const id = name.toLowerCase();
  if (!ID.test(id)) throw new UsageError(message("error.badPluginName", { name }));
  if (await Deno.lstat(name).catch(() => undefined)) {
    throw new InputError(message("error.folderExists"), { file: name });
  }

  // A translation starts from the texts of every game.
  if (kind === "messages") await runtime.registry.loadGames();
  const { files, edit, flags } = await template(
    kind,
    id,
    runtime.registry,
    invocation.switches.has("js"),
  );
  writing(name, () => Deno.mkdirSync(name));
  try {
    for (const [file, text] of Object.entries(files)) {
      writing(name, () => writeInto(name, file, text));
    }
    // A name that is taken is best found out now.
    const source = { folder: name, prefix: `${name}/` };
    const { plugin } = await openPlugin(source, await readManifest(source), []);
    runtime.registry.copy(plugin.id).register(plugin);
  } catch (error) {
    await Deno.remove(name, { recursive: true });
    throw error;
  }
  const shown = edit.map((file) => `${name}/${file}`).join(", ");
  invocation.print(message("plugin.created", { name, files: shown, flags: flags && ` ${flags}` }));
  if ("deno.json" in files) invocation.print(message("plugin.createdProject"));
  return 0;
};

function askKind(invocation: Invocation): Promise<string> {
  const options = KINDS.map((value) => ({
    value,
    name: words(invocation, `plugin.kind.${value}`),
  }));
  return Select.prompt({ message: words(invocation, "plugin.askKind"), options });
}

async function askName(invocation: Invocation): Promise<string> {
  return (await Input.prompt({ message: words(invocation, "plugin.askName") })).trim();
}

/** Words a question, or throws where there is no terminal to answer it from. */
function words({ runtime }: Invocation, key: string): string {
  if (canPrompt(runtime)) return runtime.translator.translate(message(key));
  const usage = `plugin new ${KINDS.join("|")} NAME`;
  throw new UsageError(message("error.operandMissing", { usage }));
}
