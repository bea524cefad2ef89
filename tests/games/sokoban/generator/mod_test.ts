import {
  assert,
  assertEquals,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { levelFile } from "../../../../core/api/mod.ts";
import { readCollection } from "../../../../games/sokoban/formats/read.ts";
import { generate } from "../../../../games/sokoban/generator/mod.ts";
import { isWon } from "../../../../games/sokoban/rules.ts";
import { bestScore, order, replay } from "./support.ts";

Deno.test("a seed gives the same level again, and another seed another", () => {
  const board = (seed: string) => generate(order(seed, 2)).split("Title")[0];
  assertEquals(board("paprika"), board("paprika"));
  assertNotEquals(board("paprika"), board("paprikb"));
});

Deno.test("generated texts join into a collection with seeds in the titles and solutions at par", async () => {
  // Seeds that could be mistaken for moves, a count or an empty row.
  const seeds = ["lurd", "classic_2026-12-25", "classic_-", "3.r"];
  const text = seeds.map((seed) => generate(order(seed, 1))).join("\n");
  const { levels } = await readCollection(levelFile("new.sok", text));
  assertEquals(levels.length, seeds.length);
  levels.forEach((level, i) => {
    assertEquals(level.problem, undefined);
    assertStringIncludes(level.title!, `Seed ${seeds[i]},`);
    assertStringIncludes(level.translations!.hu.title!, seeds[i]);
    assertEquals(level.par, bestScore(level.board));
    const end = replay(level.board, level.solutions![0].moves).at(-1)!;
    assert(isWon(end));
    assertEquals({ moves: end.steps, pushes: end.pushes }, level.par);
  });
});

Deno.test("progress only rises, and ends at one", () => {
  const shares: number[] = [];
  generate(order("progress", 3, { report: (share) => shares.push(share) }));
  assert(shares.length > 100);
  assert(shares.every((share, i) => share >= (shares[i - 1] ?? 0)));
  assertEquals(shares.at(-1), 1);
});

Deno.test("a cancelled order stops at once", () => {
  let asked = 0;
  assertEquals(generate(order("cancel", 5, { shouldStop: () => ++asked > 3 })), "");
  assert(asked <= 5, `asked ${asked} times`);
});

Deno.test("a difficulty that does not exist is named", () => {
  for (const difficulty of [0, 6, 1.5]) {
    assertThrows(() => generate(order("a", difficulty)), RangeError, `not ${difficulty}`);
  }
});
