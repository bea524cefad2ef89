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
  pack("tutorial", 0, () => import("../../levels/sokoban/tutorial.sok", { with: { type: "text" } })),
  pack("school", 0.8, () => import("../../levels/sokoban/school.sok", { with: { type: "text" } })),
  pack("easy", 1.2, () => import("../../levels/sokoban/easy.sok", { with: { type: "text" } })),
  pack("next-door", 1.5, () => import("../../levels/sokoban/next-door.sok", { with: { type: "text" } })),
  pack("halls", 1.8, () => import("../../levels/sokoban/halls.sok", { with: { type: "text" } })),
  pack("mirrors", 2, () => import("../../levels/sokoban/mirrors.sok", { with: { type: "text" } })),
  pack("classic", 2.5, () => import("../../levels/sokoban/levels.dat", { with: { type: "text" } })),
  pack("medium", 2.8, () => import("../../levels/sokoban/medium.sok", { with: { type: "text" } })),
  pack("after-dark", 3, () => import("../../levels/sokoban/after-dark.sok", { with: { type: "text" } })),
  pack("hard", 4, () => import("../../levels/sokoban/hard.sok", { with: { type: "text" } })),
  pack("expert", 5, () => import("../../levels/sokoban/expert.sok", { with: { type: "text" } })),
];

/** In Sokoban the player pushes every box onto a goal. */
const plugin: Plugin = {
  id: "sokoban",
  api: API_VERSION,
  lazyGames: [{
    id: "sokoban",
    defaultFile: "levels.dat",
    load: async () => (await import("./game.ts")).sokoban,
  }],
  messages: [
    { id: "en", load: async () => (await import("./messages/en.ts")).default },
    { id: "hu", load: async () => (await import("./messages/hu.ts")).default },
  ],
  levels: PACKS,
};

export default plugin;

/** `isBundled` lets the game leave its checks to a test. A copy of the file does not inherit it. */
function pack(id: string, difficulty: number, read: () => Promise<{ default: string }>): LevelPack {
  const load = async (): Promise<LevelFile> => {
    const text = (await read()).default;
    if (id === "classic") return levelFile("levels.dat", text);
    return Object.defineProperty(levelFile(`${id}.sok`, text), "isBundled", { value: true });
  };
  return { id, game: "sokoban", difficulty, load };
}
