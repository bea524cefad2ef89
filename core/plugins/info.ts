// `plugin info` and the question about trust describe a plugin in the same lines.
import { type Message, message } from "../api/mod.ts";
import { contentsOf, contentsText, kindsIn } from "./contents.ts";
import type { OpenedPlugin } from "./read_plugin.ts";

/** Without its `code`, a plugin is known only by its manifest. */
export function infoLines(opened: OpenedPlugin): Message[] {
  const { id, version, description, author, license, homepage, requires, module, provides } =
    opened.manifest;
  const contents = contentsIn(opened), none = message("plugin.info.unstated");
  const isKnown = !module || provides || opened.code;
  return [
    message("plugin.info.id", { text: id }),
    message("plugin.info.version", { text: version || none }),
    description && message("plugin.info.description", { text: description }),
    message("plugin.info.author", { text: author || none }),
    message("plugin.info.license", { text: license || none }),
    homepage && message("plugin.info.homepage", { text: homepage }),
    requires?.length && message("plugin.info.requires", { text: requires.join(", ") }),
    ...kindsIn(contents).map((kind, index) =>
      message(index ? "plugin.info.more" : "plugin.info.holds", {
        text: contentsText({ [kind]: contents[kind] }),
      })
    ),
    module
      ? message(isKnown ? "plugin.info.code" : "plugin.info.unknownCode", { file: module })
      : message("plugin.info.noCode"),
  ].filter((line) => typeof line === "object");
}

export function contentsIn(
  { plugin, manifest, code }: OpenedPlugin,
): ReturnType<typeof contentsOf> {
  return contentsOf(plugin, code || !manifest.module ? {} : manifest.provides);
}

export function infoJson(opened: OpenedPlugin): object {
  const { id, version, description, author, license, homepage, requires, module } = opened.manifest;
  const remarks = { version, description, author, license, homepage, requires };
  return { id, ...remarks, code: Boolean(module), ...contentsIn(opened) };
}
