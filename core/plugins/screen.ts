import { message } from "../api/mod.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { switchPlugin } from "./install.ts";
import { readManifest } from "./read_plugin.ts";
import { installedFolder, installedPlugins } from "./source.ts";

/** A switch counts from the next start, since this very screen may be in the plugin's language. */
export async function showPlugins(session: Session): Promise<void> {
  const { home } = session.runtime;
  const plugins = await Promise.all(
    installedPlugins(home).map(async (plugin) => ({
      ...plugin,
      manifest: await readManifest(installedFolder(home, plugin.id)).catch(() => undefined),
    })),
  );
  if (plugins.length === 0) return session.say(message("plugin.none"));
  const items = (): MenuItem[] =>
    plugins.map((plugin) => {
      const { id, isOn, manifest: { version, description } = {} } = plugin;
      const toggle = (): void => {
        switchPlugin(home, id, !isOn);
        plugin.isOn = !isOn;
        session.say(message(isOn ? "plugin.offNextTime" : "plugin.onNextTime", { plugin: id }));
      };
      return {
        label: version ? `${id} ${version}` : id,
        detail: message(isOn ? "setting.on" : "setting.off"),
        word: id,
        choose: toggle,
        adjust: toggle,
        preview: () => ({ description: description || undefined }),
      };
    });
  const title = [message("launcher.settings"), message("plugin.title")];
  session.push(new Menu(session, () => ({ screen: "plugins", title, items: items() })));
}
