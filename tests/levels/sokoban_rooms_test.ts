import { assert, assertEquals } from "@std/assert";
import { readCollection } from "../../games/sokoban/formats/read.ts";
import { WinnablePositions } from "../../games/sokoban/generator/positions.ts";
import plugin from "../../games/sokoban/mod.ts";
import { casesOf, factsOf } from "../../games/sokoban/reasoning/facts.ts";
import { start } from "../../games/sokoban/rules.ts";
import { IDEAS } from "../../tools/sokoban_levels/ideas.ts";
import { noteOf } from "../../tools/sokoban_levels/sok_blocks.ts";
import { riseOf, type Survey, survey } from "../../tools/sokoban_levels/survey.ts";

const winnable = new WinnablePositions(20_000);
const packs = await Promise.all(
  ["school", "next-door", "halls", "mirrors", "after-dark"].map(async (id) =>
    (await readCollection(await plugin.levels!.find((pack) => pack.id === id)!.load())).levels
  ),
);
const surveys = packs.map((levels) => levels.map(({ board }) => survey(board, winnable)!));
const [school] = packs, [, nextDoor, , mirrors] = surveys;
const all = surveys.flat();
const share = (isSo: (level: Survey) => boolean) => all.filter(isSo).length / all.length;

Deno.test("the levels of rooms and corridors are mostly neat, roomy and within a novice's reach", () => {
  assert(share(({ isNeat }) => isNeat) >= 0.6);
  assert(share(({ isPlain }) => isPlain) <= 0.2);
  assert(share(({ floorPerBox }) => floorPerBox >= 8) > 0.5);
  assert(share(({ effort }) => effort <= 116) >= 0.5);
  assert(
    all.filter(({ study: { setup } }) => setup.floor.size > 40 && setup.boxes.length <= 3).length >=
      15,
  );
  assertEquals(mirrors.filter(({ isSymmetric }) => !isSymmetric), []);
  assertEquals(nextDoor.filter(({ isSymmetric }) => isSymmetric), []);
});

Deno.test("effort rises through each of those packs", () => {
  for (const pack of surveys) assert(riseOf(pack.map(({ effort }) => effort)) >= 0.8);
});

Deno.test("each level needs the idea that its description hints at", () => {
  for (const { board, notes, title } of packs.flat()) {
    assert(IDEAS[noteOf(notes!, "Idea")!](survey(board, winnable)!.study), title);
  }
  const taught = school.map(({ notes }) => noteOf(notes!, "Idea"));
  assertEquals(taught, Object.keys(IDEAS).flatMap((idea) => [idea, idea, idea]));
});

Deno.test("a straight push needs none of the ideas", () => {
  const { study } = survey(["#######", "#@ $ .#", "#######"], winnable)!;
  assertEquals(Object.keys(IDEAS).filter((idea) => IDEAS[idea](study)), []);
});

Deno.test("where the coach has a word for a lesson's idea, it uses it in that lesson", () => {
  const words: Record<string, RegExp> = {
    ownGoal: /onlyBox|onlyGoal|notYet/,
    goalOrder: /goalOrder/,
    wrongWay: /wrongWay|turnRound|detour/,
    parking: /notYet|clearWay|getBehind/,
    pastTheGoal: /notYet|turnRound/,
    leavingAGoal: /leaveGoal/,
  };
  for (const { puzzle, solutions, notes, title } of school) {
    const word = words[noteOf(notes!, "Idea")!];
    const reasons = [...casesOf(start(puzzle!), [...solutions![0].moves])].map((subject) =>
      factsOf(subject).next().value?.id
    );
    if (word) assert(word.test(reasons.join()), `${title}: ${reasons}`);
  }
});
