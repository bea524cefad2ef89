import { assert, assertEquals, assertMatch } from "@std/assert";
import { playAtOnce, playWithin, searchWith } from "../../../core/search/jobs.ts";
import { emptyBoard } from "../../../games/qpuzzler/board.ts";
import { qpuzzler } from "../../../mod.ts";
import { hopelessButHard, opening } from "../../games/qpuzzler/fixtures.ts";
import { App, piped } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";

const dominoes = (letters: string) =>
  Object.fromEntries([...letters].map((letter) => [letter, [letter + letter]]));

Deno.test("a quick X? is played at once, as the placement that it made", () => {
  const { moves, assisted } = playAtOnce(qpuzzler, opening(), ["i?", "K?"])!;
  assertEquals([moves.map((move) => move[0]), assisted], [["I", "K"], true]);
  assert(playAtOnce(qpuzzler, opening(), ["A?"])!.refusal);
});

Deno.test("an X? that is stopped gives nothing, and not a refusal", () => {
  const state = hopelessButHard();
  let polls = 0;
  const search = searchWith({ shouldStop: () => ++polls > 0 });
  assertEquals([playWithin(qpuzzler, state, ["A?"], search), polls], [undefined, 1]);
});

Deno.test("on a large board, X? is left to a worker without a try", () => {
  const state = opening(emptyBoard(26, 26), undefined, dominoes("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const search = searchWith({ timeLimit: 15, report: () => assert(false) });
  assertEquals(playWithin(qpuzzler, state, ["A?"], search), undefined);
});

const BARS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => letter.repeat(6));
const LARGE = [`Pieces: ${BARS.join(" ")}`, "", ...emptyBoard(26, 6)].join("\n");

Deno.test("a script waits for an X? that went to a worker", async () => {
  const { out } = await piped(["qpuzzler", fileWith(LARGE, "big.txt")], "A?\nB?\nA?\nmoves\n");
  assertMatch(out, /A \w+ \w+\nB \w+ \w+\n/);
});

Deno.test("on the screen, a key cancels that X? and nothing is played", async () => {
  await using app = await App.start(["qpuzzler", fileWith(LARGE, "big.txt")]);
  await app.send("A?\r ");
  app.screen.find("STEPS 0");
  await app.send("A?\r");
  await app.until("STEPS 1");
});
