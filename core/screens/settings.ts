import { message } from "../messages.ts";
import type { Scene } from "../scene.ts";
import type { Session } from "../session/session.ts";
import { colorChoice, languageChoice, stepChoice, switchChoice, themeChoice } from "./choices.ts";
import { Menu, type MenuItem } from "./menu.ts";

/** Something of every kind, to try a theme on. */
const SAMPLE: Scene = {
  status: [],
  board: ["#######", "#@$. *#", "#AABB-#", "#AC--D#", "#######"].map((row) =>
    [...row].map((glyph) => {
      const role =
        ({ "#": "wall", "@": "player", $: "box", ".": "goal", "*": "boxOnGoal" } as const)[
          glyph
        ];
      if (role || glyph === " ") return { glyph, role: role ?? "floor" };
      if (glyph === "-") return { glyph, role: "slot" };
      return { glyph, role: "bead", color: "ABCD".indexOf(glyph) };
    })
  ),
};

export function showSettings(session: Session): void {
  const { runtime } = session;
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
      preview: () => ({ scene: SAMPLE }),
    }));
  const title = [message("launcher.settings")];
  const keys: MenuItem = {
    label: message("keys.title"),
    word: "keys",
    choose: async () => (await import("./key_settings.ts")).showKeySettings(session),
    preview: () => ({ scene: SAMPLE }),
  };
  session.push(new Menu(session, () => ({ screen: "settings", title, items: [...items(), keys] })));
}
