import type { Display, Renderer } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { detectColorDepth, lacksUnicode } from "../terminal/abilities.ts";
import type { Theme } from "../theme.ts";

/** Connects a renderer to the terminal and to the player's settings, as they change. */
export function openDisplay(runtime: Runtime, renderer: Renderer): Display {
  const { system: { terminal, env }, registry, settings, translator } = runtime;
  const detected = detectColorDepth(env);
  const forced = lacksUnicode(env) ? { ascii: true } : {};
  const themes = new Map<string | undefined, Theme>();
  return renderer.open({
    write: (text) => terminal.write(text),
    size: () => terminal.size(),
    translate: (text) => translator.translate(text),
    theme() {
      const id = settings.current.theme;
      if (!themes.has(id)) themes.set(id, { ...registry.theme(id), ...forced });
      return themes.get(id)!;
    },
    colorDepth: () => settings.current.colorDepth ?? detected,
  });
}
