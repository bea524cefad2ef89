import { message } from "../api/mod.ts";
import { installedIds } from "../plugins/source.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import {
  colorOption,
  graphicsOption,
  languageOption,
  stepOption,
  switchOption,
  themeOption,
} from "./options.ts";

export function showSettings(session: Session): void {
  const { runtime } = session;
  const preview = () => ({ scene: runtime.registry.theme(runtime.settings.current.theme).sample });
  const items = (): MenuItem[] =>
    [
      languageOption(runtime),
      themeOption(runtime),
      colorOption(runtime),
      graphicsOption(runtime),
      switchOption(runtime, "warnings"),
      switchOption(runtime, "count"),
    ].map((option) => ({
      label: option.label,
      detail: option.nameOf(option.current),
      choose: () => stepOption(option, 1),
      adjust: (step) => stepOption(option, step),
      preview,
    }));
  const title = [message("launcher.settings")];
  const keys: MenuItem = {
    label: message("keys.title"),
    word: "keys",
    choose: async () => (await import("../keys/screen.ts")).showKeySettings(session),
    preview,
  };
  const plugins: MenuItem = {
    label: message("plugin.title"),
    word: "plugins",
    choose: async () => (await import("../plugins/screen.ts")).showPlugins(session),
    preview,
  };
  const pages = installedIds(runtime.home).length > 0 ? [keys, plugins] : [keys];
  session.push(
    new Menu(session, () => ({ screen: "settings", title, items: [...items(), ...pages] })),
  );
}
