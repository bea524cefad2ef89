import { assert, assertEquals } from "@std/assert";
import { unplacedLetters } from "../../../games/qpuzzler/board.ts";
import { read } from "../../../games/qpuzzler/formats/read.ts";
import { effortOf } from "../../../games/qpuzzler/generator.ts";
import { floatingPieces } from "../../../games/qpuzzler/geometry.ts";
import { qpuzzler } from "../../../games/qpuzzler/game.ts";
import plugin from "../../../games/qpuzzler/mod.ts";
import { posesOf } from "../../../games/qpuzzler/pieces.ts";
import { depthOf } from "../../../games/qpuzzler/reasoning/deduce.ts";
import { teach } from "../../../games/qpuzzler/reasoning/teach.ts";
import { isWon, start } from "../../../games/qpuzzler/rules.ts";
import { countTilings, solve } from "../../../games/qpuzzler/solver/mod.ts";
import { BUILDERS } from "../../../tools/build/qpuzzler_levels.ts";
import { holeKey } from "../../../tools/qpuzzler_levels/collection_text.ts";
import { withKeyNames } from "../../support/descriptions.ts";
import { after, PATIENT, SAMPLE, STANDARD } from "./fixtures.ts";

const files = await Promise.all(plugin.levels!.map((pack) => pack.load()));
const collections = await Promise.all(files.map(read));
const named = (...ids: string[]) =>
  ids.map((id) => collections[plugin.levels!.findIndex((pack) => pack.id === id)]);
const [tutorial, sample] = named("tutorial", "sample");
const grades = named("handbag", "suitcase", "car-boot", "removal-van", "noahs-ark").map((
  { levels },
) => levels.map(({ board }) => board));

Deno.test("every bundled puzzle is won by the solver's moves", () => {
  assertEquals(sample.levels[0].board, SAMPLE);
  for (const { puzzle, title } of collections.flatMap(({ levels }) => levels)) {
    assert(puzzle, title);
    const verdict = solve(start(puzzle), PATIENT);
    assert(verdict.status === "solved" && isWon(after(start(puzzle), ...verdict.moves)), title);
  }
});

Deno.test("every collection and puzzle is introduced briefly in both languages", () => {
  for (const credits of collections.flatMap((collection) => [collection, ...collection.levels])) {
    for (const wording of [credits, credits.translations?.hu]) {
      assert(
        wording?.title && wording.description && withKeyNames(wording.description).length <= 155,
        credits.title,
      );
    }
  }
});

Deno.test("150 graded puzzles have one solution each, and no two are alike under symmetry", () => {
  const boards = grades.flat();
  for (const board of boards) assertEquals(countTilings(board, STANDARD, () => false, 2 ** 30), 1);
  const keys = boards.map((board) => posesOf(board).map(({ shape }) => shape.join()).sort()[0]);
  assertEquals(new Set(keys).size, 150);
});

Deno.test("the other sets have one solution wherever a piece is given, on outlines too", () => {
  const puzzles = named("iq-puzzler-pro", "pentominoes").flatMap(({ levels }) =>
    levels.map(({ puzzle }) => puzzle!)
  );
  const begun = puzzles.filter(({ board }) => /[A-Z]/.test(board.join("")));
  assertEquals(
    begun.map(({ board, pieces }) => countTilings(board, pieces, () => false, 2 ** 30)),
    Array(45).fill(1),
  );
  assert(begun.some(({ board }) => board.join("").includes("#")));
});

Deno.test("the measured effort never falls, and each grade starts above the last", () => {
  const efforts = grades.map((boards) => boards.map((board) => effortOf(board, STANDARD)!));
  assertEquals(efforts.flat(), efforts.flat().sort((a, b) => a - b));
  for (let grade = 1; grade < 5; grade++) assert(efforts[grade][0] > efforts[grade - 1].at(-1)!);
});

Deno.test("the placements that the tutorial dictates are accepted", () => {
  const dictated = tutorial.levels.flatMap(({ puzzle, description, translations }) =>
    [description, translations?.hu.description]
      .flatMap((text) => text?.match(/\b[A-L] [OMR]+ [a-k]\d/g) ?? [])
      .map((move) => isWon(after(start(puzzle!), move)))
  );
  assertEquals(dictated, [...Array(8).fill(true), false, false]);
});

Deno.test("the seeds still give the bundled files", () => {
  // These take seconds. `deno task build qpuzzler-levels` rebuilds them too.
  for (const [name, build] of BUILDERS) {
    if (["loft.txt", "vault.txt", "pyramid.txt", "diagonal.txt"].includes(name)) continue;
    assertEquals(files.find((file) => file.name === name)?.text, build(), name);
  }
});

Deno.test("100 named puzzles have one solution each, and the depth of their pack", () => {
  const deep = named("pantry", "garden-shed", "loft", "vault"),
    levels = deep.flatMap(({ levels }) => levels);
  deep.forEach(({ levels }, depth) => {
    assertEquals(levels.map(({ board }) => depthOf(board, STANDARD)), Array(25).fill(depth));
  });
  for (const { board } of levels) {
    assertEquals(countTilings(board, STANDARD, () => false, 2 ** 30), 1);
  }
  assertEquals(new Set(levels.map(({ board }) => holeKey(board))).size, 100);
  assertEquals(new Set(levels.map(({ title }) => title)).size, 100);
  assertEquals(new Set(levels.map(({ translations }) => translations!.hu.title)).size, 100);
});

Deno.test("each lesson of the school has one solution, and the coach opens it with its idea", () => {
  const [{ levels }] = named("school");
  for (const { board } of levels) {
    assertEquals(countTilings(board, STANDARD, () => false, 2 ** 30), 1);
  }
  assertEquals(
    levels.map(({ puzzle }) => teach(start(puzzle!), PATIENT)![0].why!.id),
    ["forcedCell", "pocket", "forcedPiece", "whatIf"].flatMap((id) => [id, id, id]),
  );
});

Deno.test("the puzzles of the other boards have one solution, and their piles could stand", () => {
  const packs = named("pyramid-school", "pyramid", "triangle", "diagonal").map(({ levels }) =>
    levels.map(({ puzzle }) => puzzle!)
  );
  assertEquals(packs.map(({ length }) => length), [5, 72, 30, 30]);
  for (const { board, pieces } of packs.flat()) {
    assertEquals([countTilings(board, pieces, () => false, 2 ** 30), floatingPieces(board)], [
      1,
      [],
    ]);
  }
  const missing = packs[1].slice(0, 60).map(({ board, pieces }) =>
    unplacedLetters(board, pieces).length
  );
  assertEquals([missing[0], missing], [2, missing.toSorted()]);
});

Deno.test("the bundled files, which the game takes on trust, read the same when they are checked", async () => {
  for (const file of files) assertEquals(await qpuzzler.read(file), await read(file), file.name);
});
