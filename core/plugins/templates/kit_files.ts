// The kit is the text of the plugin API, and of the stand-in for the package that it imports.
// Each path is spelt out, because only such imports are embedded in the compiled program.
export { default as "command.ts" } from "../../api/command.ts" with { type: "text" };
export { default as "drawings.ts" } from "../../api/drawings.ts" with { type: "text" };
export { default as "editor.ts" } from "../../api/editor.ts" with { type: "text" };
export { default as "game.ts" } from "../../api/game.ts" with { type: "text" };
export { default as "helpers.ts" } from "../../api/helpers.ts" with { type: "text" };
export { default as "keys.ts" } from "../../api/keys.ts" with { type: "text" };
export { default as "level.ts" } from "../../api/level.ts" with { type: "text" };
export { default as "look.ts" } from "../../api/look.ts" with { type: "text" };
export { default as "messages.ts" } from "../../api/messages.ts" with { type: "text" };
export { default as "mod.ts" } from "../../api/mod.ts" with { type: "text" };
export { default as "plugin.ts" } from "../../api/plugin.ts" with { type: "text" };
export { default as "random.ts" } from "../../api/random.ts" with { type: "text" };
export { default as "renderer.ts" } from "../../api/renderer.ts" with { type: "text" };
export { default as "scene.ts" } from "../../api/scene.ts" with { type: "text" };
export { default as "search.ts" } from "../../api/search.ts" with { type: "text" };
export { default as "text.ts" } from "../../api/text.ts" with { type: "text" };
export { default as "toy.ts" } from "../../api/toy.ts" with { type: "text" };
export { default as "unicode_width.ts" } from "../../../compat/unicode_width.ts" with { type: "text" };
