import { assert, assertEquals, assertMatch } from "@std/assert";
import { searchWith } from "../../core/search/jobs.ts";
import { readCollection } from "../../games/sokoban/formats/read.ts";
import { setupOf } from "../../games/sokoban/generator/floor_plan.ts";
import { WinnablePositions } from "../../games/sokoban/generator/positions.ts";
import { rateLevel } from "../../games/sokoban/generator/rating.ts";
import { sokoban } from "../../games/sokoban/game.ts";
import plugin from "../../games/sokoban/mod.ts";
import { boxCells, isWon, start } from "../../games/sokoban/rules.ts";
import { solve } from "../../games/sokoban/solver/mod.ts";
import { rebuild } from "../../tools/sokoban_levels/rebuild.ts";
import { shapeOf } from "../../tools/sokoban_levels/shapes.ts";
import { noteOf, splitLevels } from "../../tools/sokoban_levels/sok_blocks.ts";
import { replay } from "../games/sokoban/generator/support.ts";
import { withKeyNames } from "../support/descriptions.ts";

const packs = await Promise.all(plugin.levels!.map(async ({ id, load }) => {
  const file = await load();
  return { id, text: file.text, ...await readCollection(file) };
}));
const named = (...ids: string[]) => ids.map((id) => packs.find((pack) => pack.id === id)!);
const [tutorial, classic] = named("tutorial", "classic"),
  grades = named("easy", "medium", "hard", "expert");
const built = named("school", "next-door", "halls", "mirrors", "after-dark");
const graded = grades.flatMap(({ levels }) => levels);
const ours = [...tutorial.levels, ...graded, ...built.flatMap(({ levels }) => levels)];

Deno.test("the packs are listed in playing order, and every level in them reads", () => {
  assertEquals(packs.map(({ id, levels }) => `${id} ${levels.length}`), [
    "tutorial 8",
    "school 45",
    "easy 25",
    "next-door 16",
    "halls 15",
    "mirrors 14",
    "classic 2",
    "medium 25",
    "after-dark 16",
    "hard 25",
    "expert 25",
  ]);
  assertEquals(packs.flatMap(({ levels }) => levels).filter(({ problem }) => problem), []);
});

Deno.test("each stored solution wins at par, and in the four grades it uses all of the floor", () => {
  for (const { board, title, par, solutions } of ours) {
    const positions = replay(board, solutions![0].moves);
    const end = positions.at(-1)!;
    assert(isWon(end), title);
    assertEquals(par, { moves: end.steps, pushes: end.pushes }, title);
    if (!graded.some((level) => level.title === title)) continue;
    const used = new Set(positions.flatMap((position) => [position.player, ...boxCells(position)]));
    assertEquals(used.size, setupOf(board).floor.size, title);
  }
});

Deno.test("the two levels of levels.dat can be won", async () => {
  const search = searchWith({ memoryLimit: 2 ** 28 });
  assertEquals(classic.levels.map(({ title }) => title), ["Level Zero", "The Big Issue"]);
  for (const { board, puzzle, title } of classic.levels) {
    const verdict = await solve(start(puzzle!), search);
    assert(verdict.status === "solved", title);
    assert(isWon(replay(board, verdict.moves).at(-1)!), title);
  }
});

Deno.test("the measured rating never falls, and each grade starts above the one before", () => {
  const winnable = new WinnablePositions(100_000);
  let previous = 0;
  for (const { levels } of grades) {
    levels.forEach(({ board, title, notes, par }, index) => {
      const { rating, pushes } = rateLevel(setupOf(board), winnable)!;
      assert(index === 0 ? rating > previous : rating >= previous, title);
      assertEquals([String(rating), pushes], [noteOf(notes!, "Rating"), par!.pushes], title);
      previous = rating;
    });
  }
});

Deno.test("the top grade needs at least 40 pushes a level", () => {
  assertEquals(grades.at(-1)!.levels.filter(({ par }) => par!.pushes < 40), []);
});

Deno.test("no two levels share a room, a name or a password", () => {
  const all = packs.flatMap(({ levels }) => levels);
  const repeated = (values: unknown[]) => values.filter((value, i) => values.indexOf(value) !== i);
  assertEquals(repeated(ours.map(({ board }) => shapeOf(setupOf(board).floor))), []);
  assertEquals(repeated(all.map(({ title }) => title)), []);
  assertEquals(repeated(ours.map(({ translations }) => translations!.hu.title)), []);
  assertEquals(repeated(all.flatMap(({ password }) => password ?? [])), []);
});

Deno.test("all words are there in both languages, and fit a small terminal", () => {
  for (const item of [tutorial, ...grades, ...built, ...ours]) {
    for (const { title, description } of [item, item.translations!.hu]) {
      assertMatch(title!, /^.{3,27}$/);
      assertMatch(withKeyNames(description!), /^.{20,150}$/);
    }
  }
  for (const { password, puzzle, title } of ours) {
    if (password) assertMatch(password, /^[a-z]{3,8}$/);
    assert(puzzle!.width <= 19 && puzzle!.height <= 9, title);
  }
});

// This also pins the generator: a change that alters what a shared seed gives fails here.
Deno.test("levels come out of their seeds again, at every difficulty", () => {
  const paragraphs = grades.flatMap(({ text }) => splitLevels(text));
  const samples = ["1", "2", "3", "4", "5"].map((difficulty) =>
    paragraphs.find((text) => noteOf(text, "Difficulty") === difficulty)!
  );
  const firsts = built.map(({ text }) => splitLevels(text)[1]);
  for (const text of [...samples, ...firsts]) {
    assertEquals(rebuild(text.replace(/^[ #].*\n/gm, "")), text);
  }
  for (const text of splitLevels(tutorial.text)) assertEquals(rebuild(text), text);
});

Deno.test("the bundled files, which the game takes on trust, read the same when they are checked", async () => {
  for (const { id, load } of plugin.levels!) {
    assertEquals(await sokoban.read(await load()), await readCollection(await load()), id);
  }
});
