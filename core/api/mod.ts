/**
 * The plugin API: all that a game, a renderer or any other plugin imports from Kirakó. The built-in
 * ones get no more. `kirako plugin new` puts a copy into each project, as `@kirako/kirako/kit`.
 *
 * @module
 */
export type * from "./command.ts";
export type * from "./drawings.ts";
export type * from "./editor.ts";
export type * from "./game.ts";
export * from "./helpers.ts";
export { keyName } from "./keys.ts";
export * from "./level.ts";
export type * from "./look.ts";
export * from "./messages.ts";
export * from "./plugin.ts";
export * from "./random.ts";
export type * from "./renderer.ts";
export type * from "./scene.ts";
export type * from "./search.ts";
export { printable, printableJson, textWidth, wrap } from "./text.ts";
export type * from "./toy.ts";
