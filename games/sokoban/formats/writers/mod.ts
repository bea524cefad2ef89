import type { Game } from "../../../../core/api/mod.ts";

/** The formats of `kirako convert`. Each is loaded when it is asked for. */
export const writers: NonNullable<Game["writers"]> = {
  sok: async (collection) => (await import("./text.ts")).writeSok(collection),
  xsb: async (collection) => (await import("./text.ts")).writeXsb(collection),
  rle: async (collection) => (await import("./text.ts")).writeRle(collection),
  slc: async (collection) => (await import("./slc.ts")).writeSlc(collection),
  dat: async (collection) => (await import("./dat.ts")).writeDat(collection),
};
