import { assert, assertEquals } from "@std/assert";
import { message, seededRandom, shuffled } from "../../../core/api/mod.ts";
import { emptyBoard, type State, withoutPieces, withPiece } from "../../../games/qpuzzler/board.ts";
import {
  casesOf,
  chainOf,
  plainestChoice,
  refute,
} from "../../../games/qpuzzler/reasoning/deduce.ts";
import { blame, teach } from "../../../games/qpuzzler/reasoning/teach.ts";
import {
  type OpenPlacement,
  optionsOf,
  TrialBoard,
} from "../../../games/qpuzzler/reasoning/trial_board.ts";
import { backtrack, coverOf } from "../../../games/qpuzzler/solver/search.ts";
import { after, opening, PATIENT, STANDARD } from "./fixtures.ts";

/** Boards with two to five pieces missing, cut from random tilings. */
function* boards(seed: string, count: number) {
  const random = seededRandom(seed), empty = emptyBoard(11, 5), cover = coverOf(empty, STANDARD);
  for (let made = 0; made < count;) {
    const order = shuffled([...cover.placements.keys()], random);
    const full = backtrack(cover, { enough: 1, order }).first!
      .reduce((board, p) => withPiece(board, cover.placements[p], STANDARD), empty);
    for (let cut = 0; cut < 50; cut++, made++) {
      const near = [...new Set(full.flatMap((row) => [...row.slice(cut % 8, cut % 8 + 4)]))];
      yield opening(withoutPieces(full, shuffled(near, random).slice(0, 2 + cut % 4)));
    }
  }
}

/** Every solution, by trying each placement on the first empty cell. */
function solutions({ board }: State) {
  const { cells, placements } = optionsOf(board, STANDARD);
  const fill = (down: OpenPlacement[]): OpenPlacement[][] => {
    const used = down.flatMap(({ cells }) => cells),
      first = cells.findIndex((_, at) => !used.includes(at));
    if (first < 0) return [down];
    return placements.filter(({ cells, letter }) =>
      cells.includes(first) && cells.every((at) => !used.includes(at)) &&
      down.every((other) => other.letter !== letter)
    ).flatMap((next) => fill([...down, next]));
  };
  return fill([]).map((down) => down.map(({ move }) => move));
}

Deno.test("a deduction holds in every solution, and a guess in one", () => {
  const kinds = new Set<string>();
  for (const state of boards("reasons", 2000)) {
    const [{ moves: [move], why }] = teach(state, PATIENT)!, all = solutions(state);
    const { cells, placements } = optionsOf(state.board, STANDARD),
      { cell, piece } = why!.message.params!;
    const isAmong = (solution: string[]) => solution.includes(move),
      place = `${why!.id} ${state.board}`;
    kinds.add(why!.id);
    assert(why!.id === "guess" ? all.some(isAmong) : all.every(isAmong), place);
    if (why!.id === "forcedPiece") {
      assertEquals(placements.filter(({ letter }) => letter === piece).length, 1, place);
    }
    if (why!.id !== "forcedCell") continue;
    const covering = placements.filter((option) =>
      option.cells.some((at) => cells[at].name === cell)
    );
    assertEquals(covering.map(({ move }) => move), [move], place);
  }
  assertEquals([...kinds].sort(), [
    "exactFit",
    "forcedCell",
    "forcedPiece",
    "guess",
    "pocket",
    "whatIf",
  ]);
});

Deno.test("a what-if adds one ghost at a time, and each dead end that it shows is one", () => {
  let ends = 0;
  for (const state of boards("what-ifs", 1500)) {
    const [{ why }] = teach(state, PATIENT)!;
    let before = new Set<string>();
    for (const { marks = [], message } of why!.more ?? []) {
      const ghosts = marks.filter(({ cell }) => cell),
        shown = new Set(ghosts.map((g) => JSON.stringify(g)));
      const added = ghosts.filter((ghost) => !before.has(JSON.stringify(ghost)));
      assertEquals(new Set(added.map(({ cell }) => cell!.glyph)).size, 1, `${state.board}`);
      before = shown;
      if (!JSON.stringify(message).includes("whatIf.stuck")) continue;
      const board = state.board.map((row, y) =>
        [...row].map((glyph, x) =>
          ghosts.find((at) => at.x === x && at.y === y)?.cell?.glyph ?? glyph
        ).join("")
      );
      assertEquals(solutions({ ...state, board }), [], `${board}`);
      ends++;
    }
  }
  assert(ends > 20, `${ends}`);
});

Deno.test("the coach never has more cases to check than the grader, and often fewer", () => {
  let fewer = 0;
  for (const { board } of boards("cases", 1500)) {
    const [graded] = chainOf(board, STANDARD) ?? [], trial = new TrialBoard(board, STANDARD);
    if (!graded) continue;
    const saved = casesOf(trial, graded) - casesOf(trial, plainestChoice(trial)!);
    assert(saved >= 0, `${board}`);
    if (saved > 0) fewer++;
  }
  assert(fewer > 5, `${fewer}`);
});

Deno.test("a what-if goes on for a piece more, where that saves cases", () => {
  let longer = 0;
  for (const { board } of boards("cases", 1500)) {
    const trial = new TrialBoard(board, STANDARD);
    for (const { placement, because } of plainestChoice(trial)!.failed) {
      const shortest = trial.trying(placement, () => refute(trial, 3))!;
      if (because.size > shortest.size) longer++;
    }
  }
  assert(longer > 0, `${longer}`);
});

Deno.test("a board gets the blame exactly when it has no solution", () => {
  const random = seededRandom("blame"), kinds = new Set<string>();
  for (const state of boards("blame", 1500)) {
    const { placements } = optionsOf(state.board, STANDARD);
    const next = after(state, placements[random(placements.length)].move);
    const [reason] = blame(next, () => false)!;
    assertEquals(reason !== undefined, solutions(next).length === 0, `${reason?.id} ${next.board}`);
    if (reason) kinds.add(reason.id);
  }
  assertEquals([...kinds].sort(), ["advice", "bareCell", "deadEnd", "noRoom", "pocket"]);
});

Deno.test("without a short proof, blame names a piece to take back, if there is one", () => {
  const lost = after(opening(emptyBoard(11, 5)), "L O b2", "K O e2", "J O f4");
  assertEquals(blame(lost, () => false), [{
    id: "advice",
    message: message("qpuzzler.advice.takeBack", { piece: "J" }),
  }]);
  assertEquals(blame(opening(lost.board), () => false), []);
});
