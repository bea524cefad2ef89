/**
 * The plugin API: all that games and plugins may import from the core.
 *
 * @module
 */
export type * from "./command.ts";
export * from "./editor.ts";
export type * from "./game.ts";
export * from "./keys/key_name.ts";
export * from "./level.ts";
export * from "./levels/limits.ts";
export type * from "./look.ts";
export * from "./messages.ts";
export * from "./plugin.ts";
export type * from "./refusal.ts";
export * from "./text/labels.ts";
export * from "./text/printable.ts";
export * from "./problem.ts";
export * from "./runtime/random.ts";
export type * from "./renderer.ts";
export type * from "./scene.ts";
export type * from "./search.ts";
export * from "./seed.ts";
export type * from "./theme.ts";
export { textWidth, wrap } from "./text/layout.ts";
export { lazyPack } from "./text/lazy_pack.ts";
export { contrast } from "./contrast.ts";
