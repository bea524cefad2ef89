// What the command needs of Deno. This is settled before the rest is loaded, since an old Deno
// cannot load it all, and some libraries read the environment as they load.
import { type Message, message, type Plugin } from "../api/mod.ts";
import { homeFolder } from "../storage/files.ts";

const OLDEST = { major: 2, minor: 9 };

/** Says what is missing, if anything is. On a terminal, Deno first asks for each permission. */
export function unmetRequirement(): Message | undefined {
  const version = Deno.version.deno;
  const [major, minor] = version.split(".").map(Number);
  // Deno 1 cannot read deno.json, so it gets this far only as the runtime of the offline binary.
  if (major === OLDEST.major && minor < OLDEST.minor) {
    return message("error.oldDeno", { version, oldest: `${OLDEST.major}.${OLDEST.minor}` });
  }
  const ask = (name: "read" | "write" | "env"): boolean =>
    Deno.permissions.requestSync({ name }).state === "granted";
  // Play writes only to the data folder, and a careful player may allow no more than that.
  const mayWriteHome = (): boolean =>
    Deno.permissions.querySync({ name: "write", path: homeFolder(Deno.env.get) }).state ===
      "granted";
  const isAllowed = ask("read") && ask("env") && (mayWriteHome() || ask("write"));
  return isAllowed ? undefined : message("error.permissions");
}

/** Tells the cause and its remedy in one line and exits. It needs no permission to do so. */
export async function refuse(cause: Message, languages: readonly Plugin[]): Promise<never> {
  const { Translator } = await import("../language/translator.ts");
  const { readArguments } = await import("../cli/subcommand.ts");
  const packs = languages.flatMap(({ messages = [] }) => messages);
  const translator = new Translator(packs, () => 0);
  const wanted = (readArguments(Deno.args).values.lang ?? navigator.language).toLowerCase();
  translator.language = wanted.split(/[-_]/)[0];
  await translator.loadAll();
  const parts = [cause, message(`${cause.key}.remedy`)].map((part) => translator.translate(part));
  console.error(`kirako: ${parts.join(" ")}`);
  Deno.exit(1);
}
