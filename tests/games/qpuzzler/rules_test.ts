import { assert, assertEquals } from "@std/assert";
import { emptyBoard } from "../../../games/qpuzzler/board.ts";
import { splitMoves } from "../../../games/qpuzzler/notation.ts";
import { orient, posesOf, shortestOrientation } from "../../../games/qpuzzler/pieces.ts";
import { apply, isWon } from "../../../games/qpuzzler/rules.ts";
import {
  after,
  hopelessButHard,
  opening,
  refusalOf,
  SAMPLE,
  SOLVED,
  STANDARD,
} from "./fixtures.ts";

Deno.test("the sample is won in two steps, however the commands are spelt", () => {
  for (const first of ["I RR j1", "I M j1", "  i   mrmrm  J1 "]) {
    const halfway = after(opening(), first);
    const end = after(halfway, "K O j4");
    assertEquals([isWon(halfway), isWon(end), end.steps, end.board], [false, true, 2, SOLVED]);
  }
});

Deno.test("turns and mirrors apply in reading order", () => {
  assertEquals(orient(STANDARD.A, "R"), ["AA", "A.", "A."]);
  assertEquals(orient(STANDARD.A, "M"), ["..A", "AAA"]);
  assertEquals(orient(STANDARD.A, "RM"), ["AA", ".A", ".A"]);
  assertEquals(orient(STANDARD.A, "MR"), ["A.", "A.", "AA"]);
  assertEquals(["RRRR", "RRM", "MRM", "RRRM"].map(shortestOrientation), ["O", "MRR", "RRR", "MR"]);
  assertEquals(Object.values(STANDARD).map((shape) => posesOf(shape).length), [
    8,
    8,
    8,
    8,
    8,
    4,
    4,
    4,
    4,
    2,
    1,
    1,
  ]);
});

Deno.test("the position is the corner of the box, which need not be a bead", () => {
  assertEquals(after(opening(emptyBoard(11, 5)), "L O a1").board[0], ".L.........");
});

Deno.test("taking a piece off is a step", () => {
  const state = after(opening(), "K O j3", "k");
  assertEquals([state.board, state.steps, state.placed], [SAMPLE, 2, []]);
});

Deno.test("each fault has its own refusal", () => {
  const cases = {
    "K O k4": "sticksOut",
    "K O i4": "overlaps",
    "K O i5": "sticksOutAndOverlaps",
    "A O a1": "alreadyPlaced",
    "A": "fixed",
    "K": "notPlaced",
    "A?": "helpAlreadyPlaced",
    "": "unknownCommand",
    "constructor": "unknownCommand",
    "Z O a1": "unknownPiece",
    "IRRj1": "noSpaces",
    "I RRj1": "noSpaces",
    "Ij1": "noSpaces",
    "I j1": "noOrientation",
    "I 0 j1": "badOrientation",
    "I OR j1": "badOrientation",
    "I RRRRRR j1": "longOrientation",
    "I RR": "noPosition",
    "I RR 1j": "badPosition",
    "I RR l1": "offBoard",
    "I RR a0": "offBoard",
    "I RR a6": "offBoard",
    "I RR j1 please": "surplus",
    "I??": "surplus",
  };
  for (const [move, key] of Object.entries(cases)) {
    assertEquals(refusalOf(opening(), move).key, `qpuzzler.refusal.${key}`, move);
  }
  assertEquals(refusalOf(opening(), "K O i3").params, { piece: "K", others: "D, H" });
});

Deno.test("a piece over a hole in the board sticks out", () => {
  const state = opening([".#", ".."], undefined, { A: ["A.", "AA"] });
  assertEquals(refusalOf(state, "A R a1").key, "qpuzzler.refusal.sticksOut");
  assert(isWon(after(state, "A O a1")));
});

Deno.test("help is recorded as the placement that it made", () => {
  for (const solution of [SOLVED, undefined]) {
    const outcome = apply(opening(SAMPLE, solution), "i ?");
    assert("state" in outcome);
    assertEquals([outcome.move, outcome.assisted], ["I M j1", true]);
    assertEquals(after(outcome.state, "K?").board, SOLVED);
  }
});

Deno.test("with megoldas.txt, help needs the player to have followed it", () => {
  const empty = opening(emptyBoard(11, 5), SOLVED);
  assertEquals(refusalOf(after(empty, "J O f1", "K O a1"), "I?"), {
    key: "qpuzzler.refusal.departs",
    params: { stray: "K" },
  });
  assertEquals(refusalOf(after(opening(SAMPLE, SOLVED), "K O j3"), "I?"), {
    key: "qpuzzler.refusal.noRoom",
    params: { piece: "I", advice: { key: "qpuzzler.advice.stray", params: { stray: "K" } } },
  });
});

Deno.test("a full board wins even if megoldas.txt has another", () => {
  const pieces = { A: ["AA"], B: ["BB"] };
  assert(isWon(after(opening(["..", ".."], ["AA", "BB"], pieces), "A R a1", "B R b1")));
});

Deno.test("without megoldas.txt, help builds on the player's pieces or names one to take back", () => {
  const own = after(opening(emptyBoard(11, 5)), "K O a1");
  const full = after(own, ...[..."ABCDEFGHIJL"].map((letter) => `${letter}?`));
  assert(isWon(full) && full.board[0].startsWith("KK"));

  // L seals off the corner cell a1.
  const spoilt = after(opening(emptyBoard(11, 5)), "L O a1", "K O j4");
  assertEquals(refusalOf(spoilt, "A?"), {
    key: "qpuzzler.refusal.deadEnd",
    params: { advice: { key: "qpuzzler.advice.takeBack", params: { piece: "L" } } },
  });
  const twice = after(opening(emptyBoard(11, 5)), "L O a1", "F R j4");
  assertEquals(refusalOf(twice, "A?").params?.advice, {
    key: "qpuzzler.advice.takeBackFirst",
    params: { piece: "L" },
  });
  assertEquals(refusalOf(opening(after(opening(), "K O j3").board), "I?").params?.advice, {
    key: "qpuzzler.advice.hopeless",
  });
});

Deno.test("help gives up on a search that would keep the player waiting", () => {
  assertEquals(refusalOf(hopelessButHard(), "A?").key, "qpuzzler.refusal.tooHard");
});

Deno.test("commands can be separated by line ends, commas or semicolons", () => {
  assertEquals(splitMoves(" I RR j1; K?,K\r\n\nI "), ["I RR j1", "K?", "K", "I"]);
});
