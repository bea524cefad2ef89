// Every start reads this index, so all that it names is loaded on demand.
import {
  API_VERSION,
  type LevelFile,
  levelFile,
  type LevelPack,
  type Plugin,
} from "../../core/api/mod.ts";

/** Only paths that are written out get into the compiled program. */
// deno-fmt-ignore
const PACKS = [
  pack("tutorial", 0, () => import("../../levels/qpuzzler/tutorial.txt", { with: { type: "text" } })),
  pack("school", 0.5, () => import("../../levels/qpuzzler/school.txt", { with: { type: "text" } })),
  pack("handbag", 1, () => import("../../levels/qpuzzler/handbag.txt", { with: { type: "text" } })),
  pack("pantry", 1.5, () => import("../../levels/qpuzzler/pantry.txt", { with: { type: "text" } })),
  pack("suitcase", 2, () => import("../../levels/qpuzzler/suitcase.txt", { with: { type: "text" } })),
  pack("sample", 2.2, () => import("../../levels/qpuzzler/sample.txt", { with: { type: "text" } })),
  pack("garden-shed", 3, () => import("../../levels/qpuzzler/garden-shed.txt", { with: { type: "text" } })),
  pack("pyramid-school", 3.2, () => import("../../levels/qpuzzler/pyramid-school.txt", { with: { type: "text" } })),
  pack("pyramid", 3.3, () => import("../../levels/qpuzzler/pyramid.txt", { with: { type: "text" } })),
  pack("car-boot", 3.5, () => import("../../levels/qpuzzler/car-boot.txt", { with: { type: "text" } })),
  pack("triangle", 3.6, () => import("../../levels/qpuzzler/triangle.txt", { with: { type: "text" } })),
  pack("diagonal", 3.7, () => import("../../levels/qpuzzler/diagonal.txt", { with: { type: "text" } })),
  pack("loft", 4, () => import("../../levels/qpuzzler/loft.txt", { with: { type: "text" } })),
  pack("vault", 4.5, () => import("../../levels/qpuzzler/vault.txt", { with: { type: "text" } })),
  pack("removal-van", 5, () => import("../../levels/qpuzzler/removal-van.txt", { with: { type: "text" } })),
  pack("noahs-ark", 5, () => import("../../levels/qpuzzler/noahs-ark.txt", { with: { type: "text" } })),
  pack("iq-puzzler-pro", undefined, () => import("../../levels/qpuzzler/iq-puzzler-pro.txt", { with: { type: "text" } })),
  pack("pentominoes", undefined, () => import("../../levels/qpuzzler/pentominoes.txt", { with: { type: "text" } })),
];

/** In Q-Puzzler the player fills a board with pieces made of beads. */
const plugin: Plugin = {
  id: "qpuzzler",
  api: API_VERSION,
  lazyGames: [{
    id: "qpuzzler",
    defaultFile: "feladvany.txt",
    load: async () => (await import("./game.ts")).qpuzzler,
  }],
  messages: [
    { id: "en", load: async () => (await import("./messages/en.ts")).default },
    { id: "hu", load: async () => (await import("./messages/hu.ts")).default },
    { id: "en", load: async () => (await import("./messages/toy_en.ts")).default },
    { id: "hu", load: async () => (await import("./messages/toy_hu.ts")).default },
  ],
  levels: PACKS,
};

export default plugin;

/** `isBundled` lets the game leave its checks to a test. A copy of the file does not inherit it. */
function pack(
  id: string,
  difficulty: number | undefined,
  read: () => Promise<{ default: string }>,
): LevelPack {
  const load = async (): Promise<LevelFile> =>
    Object.defineProperty(levelFile(`${id}.txt`, (await read()).default), "isBundled", {
      value: true,
    });
  return { id, game: "qpuzzler", difficulty, load };
}
