// Each import is spelt out, because only those are embedded in the compiled program.
import unicodeWidth from "../../../compat/unicode_width.ts" with { type: "text" };
import command from "../../api/command.ts" with { type: "text" };
import editor from "../../api/editor.ts" with { type: "text" };
import game from "../../api/game.ts" with { type: "text" };
import keys from "../../api/keys.ts" with { type: "text" };
import level from "../../api/level.ts" with { type: "text" };
import look from "../../api/look.ts" with { type: "text" };
import messages from "../../api/messages.ts" with { type: "text" };
import mod from "../../api/mod.ts" with { type: "text" };
import plugin from "../../api/plugin.ts" with { type: "text" };
import random from "../../api/random.ts" with { type: "text" };
import renderer from "../../api/renderer.ts" with { type: "text" };
import scene from "../../api/scene.ts" with { type: "text" };
import search from "../../api/search.ts" with { type: "text" };
import text from "../../api/text.ts" with { type: "text" };

/** The plugin API by file name, and the stand-in for the one package that it imports. */
export const KIT_FILES: Readonly<Record<string, string>> = {
  "command.ts": command,
  "editor.ts": editor,
  "game.ts": game,
  "keys.ts": keys,
  "level.ts": level,
  "look.ts": look,
  "messages.ts": messages,
  "mod.ts": mod,
  "plugin.ts": plugin,
  "random.ts": random,
  "renderer.ts": renderer,
  "scene.ts": scene,
  "search.ts": search,
  "text.ts": text,
  "unicode_width.ts": unicodeWidth,
};
