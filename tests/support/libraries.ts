// The libraries of the tests are named here, so that deno.json lists only what the game needs.
export * as fc from "npm:fast-check@5.0.1";
export { spawn } from "npm:@lydell/node-pty@1.1.0";
export { default as xterm, type IBufferCell, type Terminal } from "npm:@xterm/headless@6.0.0";
export { decode as decodeSixel } from "npm:sixel@0.16.0";
export { GifReader } from "npm:omggif@1.0.10";
