// Each import is spelt out, because only those are embedded in the compiled program.
import kit from "../../kit.ts" with { type: "text" };
import command from "../../command.ts" with { type: "text" };
import editor from "../../editor.ts" with { type: "text" };
import game from "../../game.ts" with { type: "text" };
import level from "../../level.ts" with { type: "text" };
import look from "../../look.ts" with { type: "text" };
import messages from "../../messages.ts" with { type: "text" };
import plugin from "../../plugin.ts" with { type: "text" };
import problem from "../../problem.ts" with { type: "text" };
import refusal from "../../refusal.ts" with { type: "text" };
import renderer from "../../renderer.ts" with { type: "text" };
import scene from "../../scene.ts" with { type: "text" };
import search from "../../search.ts" with { type: "text" };
import seed from "../../seed.ts" with { type: "text" };
import theme from "../../theme.ts" with { type: "text" };
import random from "../../runtime/random.ts" with { type: "text" };
import wrap from "../../text/wrap_by.ts" with { type: "text" };

/** The source of the kit, by path. */
export const KIT_FILES: Readonly<Record<string, string>> = {
  "kit.ts": kit,
  "command.ts": command,
  "editor.ts": editor,
  "game.ts": game,
  "level.ts": level,
  "look.ts": look,
  "messages.ts": messages,
  "plugin.ts": plugin,
  "problem.ts": problem,
  "refusal.ts": refusal,
  "renderer.ts": renderer,
  "scene.ts": scene,
  "search.ts": search,
  "seed.ts": seed,
  "theme.ts": theme,
  "runtime/random.ts": random,
  "text/wrap_by.ts": wrap,
};
