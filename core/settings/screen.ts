import { message } from "../api/mod.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { colorChoice, languageChoice, stepChoice, switchChoice, themeChoice } from "./options.ts";

export function showSettings(session: Session): void {
  const { runtime } = session;
  const preview = () => ({ scene: runtime.registry.theme(runtime.settings.current.theme).sample });
  const items = (): MenuItem[] =>
    [
      languageChoice(runtime),
      themeChoice(runtime),
      colorChoice(runtime),
      switchChoice(runtime, "warnings"),
      switchChoice(runtime, "count"),
    ].map((choice) => ({
      label: choice.label,
      detail: choice.nameOf(choice.current),
      choose: () => stepChoice(choice, 1),
      adjust: (step) => stepChoice(choice, step),
      preview,
    }));
  const title = [message("launcher.settings")];
  const keys: MenuItem = {
    label: message("keys.title"),
    word: "keys",
    choose: async () => (await import("../keys/screen.ts")).showKeySettings(session),
    preview,
  };
  session.push(new Menu(session, () => ({ screen: "settings", title, items: [...items(), keys] })));
}
