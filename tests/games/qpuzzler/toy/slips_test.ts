import { assert, assertEquals } from "@std/assert";
import { seededRandom } from "../../../../core/api/mod.ts";
import { searchWith } from "../../../../core/search/jobs.ts";
import { SERIES, withoutPieces, withPiece } from "../../../../games/qpuzzler/board.ts";
import { puzzleFor } from "../../../../games/qpuzzler/generator.ts";
import { PIECE_SETS } from "../../../../games/qpuzzler/pieces.ts";
import { start } from "../../../../games/qpuzzler/rules.ts";
import { complete } from "../../../../games/qpuzzler/solver/mod.ts";
import { coverOf } from "../../../../games/qpuzzler/solver/search.ts";
import { pieceNames } from "../../../../games/qpuzzler/toy/colors.ts";
import { toy } from "../../../../games/qpuzzler/toy/mod.ts";
import { fewestToTakeOff, proofread, rescue } from "../../../../games/qpuzzler/toy/slips.ts";

const pieces = PIECE_SETS.get("qpuzzler")!;

Deno.test("no fewer pieces would do than are named, on any board, with one solution or many", () => {
  const random = seededRandom("fewest"), sizes = new Set();
  for (const { id } of toy.boards) {
    const pieces = PIECE_SETS.get(SERIES[id].set)!;
    for (let round = 0; round < 4; round++) {
      let { board } = puzzleFor(`${id}_fewest.${round}`, 2);
      const given = Object.keys(pieces).filter((letter) => board.join().includes(letter));
      board = withoutPieces(board, given.slice(0, round));
      const own: string[] = [];
      for (let ways; own.length < 5 && (ways = coverOf(board, pieces).placements).length > 0;) {
        const right = complete(board, pieces);
        const way = typeof right !== "string" && random(2) ? right[0] : ways[random(ways.length)];
        board = withPiece(board, way, pieces);
        own.push(way.letter);
      }
      const helps = (letters: string[]) =>
        complete(withoutPieces(board, letters), pieces) !== "impossible";
      const subsets = Array.from(
        { length: 1 << own.length },
        (_, bits) => own.filter((_, at) => bits >> at & 1),
      );
      const found = fewestToTakeOff(board, own, pieces)!;
      assert(helps(found), board.join("\n"));
      assert(!subsets.filter(({ length }) => length < found.length).some(helps), board.join("\n"));
      sizes.add(found.length);
    }
  }
  assert(sizes.size >= 4);
});

Deno.test("a search that is stopped names no piece", () => {
  const board = ["F..........", "FF.........", ...SERIES.flat.board.slice(2)];
  assertEquals(fewestToTakeOff(board, ["F"], pieces, () => true), undefined);
});

Deno.test("a right piece that rests on a wrong one is lifted, and is not blamed", () => {
  const board = [
    "AJJJJ CHFF ... .. .",
    "AAABB CHHF E.. ..  ",
    "IILBB CEHH .E.     ",
    "ILLLB CCE.         ",
    "IILE.              ",
  ];
  const puzzle = { board: withoutPieces(board, ["E", "H"]), pieces };
  const { moves, message } = rescue(
    { puzzle, board, placed: ["H", "E"], steps: 0 },
    searchWith({}),
  )!;
  assertEquals([moves, message.params!.lifted], [
    ["H"],
    pieceNames(["E"], pieces),
  ]);
});

Deno.test("a miscopied piece is marked, whether it is moved, flipped or the wrong one", () => {
  const right = ["AAAHHF..GGG", "AEHHFF..GCJ", "EEH....LGCJ", "E...D.LLLCJ", "E..DDDDLCCJ"];
  const marked = (board: string[]) => {
    const doubt = proofread(start({ board, pieces }), searchWith({}));
    return doubt && [doubt.isHopeless, board[doubt.marks![0].y][doubt.marks![0].x]];
  };
  assertEquals(marked(right), undefined);
  assertEquals(marked(right.with(3, "E..D..LLLCJ").with(4, "E.DDDD.LCCJ")), [true, "D"]);
  assertEquals(marked(right.with(3, "E....DLLLCJ")), [true, "D"]);
  assertEquals(marked(right.with(0, "AAAHHKK.GGG").with(1, "AEHH.KK.GCJ")), [true, "K"]);
});

Deno.test("two slips are both named, and a missing or floating piece is only doubted", () => {
  const doubt = (board: readonly string[]) => proofread(start({ board, pieces }), searchWith({}))!;
  const two = [".F.........", "FF.........", "...........", "........AAA", "........A.."];
  const { marks, isHopeless } = doubt(two);
  assertEquals([isHopeless, new Set(marks!.map(({ x, y }) => two[y][x]))], [true, new Set("AF")]);

  const sparse = doubt(withoutPieces(two, ["A", "F"]).with(0, "JJJJ......."));
  assertEquals([sparse.isHopeless, sparse.message.key], [undefined, "qpuzzler.toy.several"]);

  const pile = [
    "DDDDF GGGF .L. .. .",
    "JDLFC GLII L.E ..  ",
    "JLBBC GKEI KE.     ",
    "JKBBC KEII         ",
    "JEBCC              ",
  ];
  const hanging = doubt(withoutPieces(pile, ["J"]));
  assertEquals([hanging.isHopeless, hanging.message.key], [undefined, "qpuzzler.toy.floating"]);
  assert(hanging.marks!.some((cell) => pile[cell.y][cell.x] === "G"));
});
