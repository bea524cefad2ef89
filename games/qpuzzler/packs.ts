import { type LevelFile, levelFile, type LevelPack } from "../../core/mod.ts";

/** A test checks every board in these, so that no start of the game has to. */
export const bundledFiles = new WeakSet<LevelFile>();

function pack(
  id: string,
  difficulty: number | undefined,
  load: () => Promise<{ default: string }>,
): LevelPack {
  return {
    id,
    game: "qpuzzler",
    difficulty,
    async load() {
      const file = levelFile(`${id}.txt`, (await load()).default);
      bundledFiles.add(file);
      return file;
    },
  };
}

/**
 * In the order of their level numbers, which stay: a new pack goes last. The paths are written out
 * so that a bundler finds the files.
 */
export const packs: readonly LevelPack[] = [
  pack(
    "tutorial",
    0,
    () => import("../../levels/qpuzzler/tutorial.txt", { with: { type: "text" } }),
  ),
  pack("sample", 2.2, () => import("../../levels/qpuzzler/sample.txt", { with: { type: "text" } })),
  pack("handbag", 1, () => import("../../levels/qpuzzler/handbag.txt", { with: { type: "text" } })),
  pack(
    "suitcase",
    2,
    () => import("../../levels/qpuzzler/suitcase.txt", { with: { type: "text" } }),
  ),
  pack(
    "car-boot",
    3.5,
    () => import("../../levels/qpuzzler/car-boot.txt", { with: { type: "text" } }),
  ),
  pack(
    "removal-van",
    5,
    () => import("../../levels/qpuzzler/removal-van.txt", { with: { type: "text" } }),
  ),
  pack(
    "noahs-ark",
    5,
    () => import("../../levels/qpuzzler/noahs-ark.txt", { with: { type: "text" } }),
  ),
  pack(
    "iq-puzzler-pro",
    undefined,
    () => import("../../levels/qpuzzler/iq-puzzler-pro.txt", { with: { type: "text" } }),
  ),
  pack(
    "pentominoes",
    undefined,
    () => import("../../levels/qpuzzler/pentominoes.txt", { with: { type: "text" } }),
  ),
  pack("school", 0.5, () => import("../../levels/qpuzzler/school.txt", { with: { type: "text" } })),
  pack("pantry", 1.5, () => import("../../levels/qpuzzler/pantry.txt", { with: { type: "text" } })),
  pack(
    "garden-shed",
    3,
    () => import("../../levels/qpuzzler/garden-shed.txt", { with: { type: "text" } }),
  ),
  pack("loft", 4, () => import("../../levels/qpuzzler/loft.txt", { with: { type: "text" } })),
  pack("vault", 4.5, () => import("../../levels/qpuzzler/vault.txt", { with: { type: "text" } })),
  pack(
    "pyramid-school",
    3.2,
    () => import("../../levels/qpuzzler/pyramid-school.txt", { with: { type: "text" } }),
  ),
  pack(
    "pyramid",
    3.3,
    () => import("../../levels/qpuzzler/pyramid.txt", { with: { type: "text" } }),
  ),
  pack(
    "triangle",
    3.6,
    () => import("../../levels/qpuzzler/triangle.txt", { with: { type: "text" } }),
  ),
  pack(
    "diagonal",
    3.7,
    () => import("../../levels/qpuzzler/diagonal.txt", { with: { type: "text" } }),
  ),
];
