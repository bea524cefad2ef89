import { assert, assertEquals } from "@std/assert";
import { type Mark, seededRandom } from "../../../core/api/mod.ts";
import { Analysis, runningOn } from "../../../core/coach/analysis.ts";
import { walkthrough } from "../../../core/coach/walkthrough.ts";
import { loadPacks, Translator } from "../../../core/language/translator.ts";
import { searchWith, solve } from "../../../core/search/jobs.ts";
import { blame } from "../../../games/sokoban/reasoning/blame.ts";
import { type Case, casesOf, type Fact, factsOf } from "../../../games/sokoban/reasoning/facts.ts";
import { teach } from "../../../games/sokoban/reasoning/teach.ts";
import {
  apply,
  boxCells,
  cellAt,
  isGoal,
  isWall,
  neighbour,
  type Position,
  type SokobanBoard,
  start,
} from "../../../games/sokoban/rules.ts";
import { sokoban } from "../../../mod.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { after, picture } from "./play_fixtures.ts";
import { bundled, randomRooms } from "./solver/support.ts";

const levels =
  (await Promise.all(["tutorial", "school", "easy", "next-door", "halls"].map(bundled))).flat();

// Each claim is checked by walking through every position, with none of the solver's tools.

/** All positions in which only the first box has moved. The other boxes and `walls` stay put. */
function pushing(
  board: SokobanBoard,
  player: number,
  [box, ...still]: number[],
) {
  const found = new Map([[`${player} ${box}`, { player, box }]]);
  const isFree = (cell: number) => !isWall(board, cell) && !still.includes(cell);
  for (const { player, box } of found.values()) {
    for (const way of WAYS) {
      const step = neighbour(board, player, way),
        to = step === box ? neighbour(board, box, way) : box;
      if (!isFree(step) || (step === box && !isFree(to))) continue;
      found.set(`${step} ${to}`, { player: step, box: to });
    }
  }
  return [...found.values()];
}

const NO_BOX = -9, WAYS = [0, 1, 2, 3];
const floorOf = (board: SokobanBoard, player: number, boxes: number[]) =>
  pushing(board, player, [NO_BOX, ...boxes]).map(({ player }) => player);
const rangeOf = (board: SokobanBoard, player: number, boxes: number[]) =>
  pushing(board, player, boxes).map(({ box }) => box);

function canWin(first: Position) {
  const seen = new Map([["", first]]);
  for (const position of seen.values()) {
    if (position.undelivered === 0) return true;
    for (const outcome of [..."lurd"].map((move) => apply(position, move))) {
      if ("state" in outcome) {
        seen.set(`${outcome.state.player} ${outcome.state.boxes}`, outcome.state);
      }
    }
  }
  return false;
}

/** The fewest pushes that take the first box to each cell, with the player's cells after them. */
function pushCounts(board: SokobanBoard, player: number, [box, ...still]: number[]) {
  const found = [{ box, player, pushes: 0 }], seen = new Set<string>();
  for (const at of found) {
    for (const stand of floorOf(board, at.player, [at.box, ...still])) {
      const way = WAYS.find((way) => neighbour(board, stand, way) === at.box);
      if (way === undefined || seen.has(`${at.box} ${way}`)) continue;
      seen.add(`${at.box} ${way}`);
      const to = neighbour(board, at.box, way);
      if (isWall(board, to) || still.includes(to)) continue;
      found.push({ box: to, player: at.box, pushes: at.pushes + 1 });
    }
  }
  return found;
}

/** The fewest moves of a box that goes by itself, or that needs only some floor behind it. */
function directMoves(
  board: SokobanBoard,
  [box, ...still]: number[],
  to: number[],
  isPushed = true,
) {
  const counts = new Map([[box, 0]]);
  const isFree = (cell: number) => !isWall(board, cell) && !still.includes(cell);
  for (const [cell, count] of counts) {
    if (to.includes(cell)) return count;
    for (const way of WAYS) {
      const next = neighbour(board, cell, way);
      if (isPushed && !isFree(neighbour(board, cell, way ^ 2))) continue;
      if (isFree(next) && !counts.has(next)) counts.set(next, count + 1);
    }
  }
  return Infinity;
}

/** Whether a fact holds, in the board's own cells. */
function holds({ position, ask, journey, later, settled }: Case, fact: Fact): boolean {
  const cell = (number: number) => ask.maze.boardCells[number];
  const { board, player } = position, end = after(position, journey.moves);
  const [a, x, b, y] = [journey.from, journey.to, fact.other ?? 0, fact.spot ?? 0].map(cell);
  const marked = (fact.cells ?? []).map(cell), home = settled.map(cell);
  const others = boxCells(position).filter((box) =>
    box !== a && floorOf(board, player, []).includes(box)
  );
  const all = [a, ...others], moved = [x, ...others];
  const goals = [...board.cells].flatMap((_, at) => isGoal(board, at) ? [at] : []);
  const reaches = (boxes: number[], to: number, from = player) =>
    rangeOf(board, from, boxes).includes(to);
  const everReaches = ([box, ...walls]: number[], to: number[]) =>
    !walls.includes(box) && WAYS.map((way) => neighbour(board, box, way))
      .filter((stand) => !isWall(board, stand) && !walls.includes(stand))
      .some((stand) => rangeOf(board, stand, [box, ...walls]).some((at) => to.includes(at)));
  const isCutOff = (goal: number, walls: number[]) =>
    all.every((box) => !everReaches([box, ...walls], [goal]));
  const goesStraight = (boxes: number[], to: number[], from: number, isPushed = true) =>
    pushCounts(board, from, boxes).some(({ box, pushes }) =>
      to.includes(box) && pushes === directMoves(board, boxes, to, isPushed)
    );
  const opens = (cells: number[], shutBy: number[]) =>
    cells.every((at) =>
      !floorOf(board, player, shutBy).includes(at) && floorOf(board, end.player, moved).includes(at)
    );
  const harms = (at: { box: number; player: number }) => {
    const fixed = [at.box, ...marked], victim = cell(fact.harm!.cell);
    const ends = (box: number) => rangeOf(board, at.player, [box, ...fixed]);
    if (fact.harm!.kind === "unfilled") {
      return !fixed.includes(victim) &&
        others.every((box) => fixed.includes(box) || !ends(box).includes(victim));
    }
    if (fact.harm!.kind === "stuck") return !ends(victim).some((to) => goals.includes(to));
    return !floorOf(board, at.player, fixed).includes(victim) && !goals.includes(victim);
  };
  const everyPushLoses = (boxes: number[]) =>
    floorOf(board, player, all).every((stand) =>
      [..."lurd"].every((move) => {
        const outcome = apply({ ...position, player: stand }, move);
        return !("state" in outcome && boxes.includes(outcome.state.player)) ||
          !canWin(outcome.state);
      })
    );
  const first = (box: number, boxes: number[]) => [box, ...boxes.filter((other) => other !== box)];
  const stopsOn = (to: number) => pushCounts(board, player, all).filter(({ box }) => box === to);
  switch (fact.id) {
    case "goalOrder": {
      const order = [x, ...fact.order?.map(cell) ?? [y]];
      return marked.every((box) => home.includes(box)) &&
        order.slice(1).every((next, at) =>
          isCutOff(order[at], [...marked, ...order.slice(0, at), next])
        );
    }
    case "farGoal":
      return marked.every((goal) => goals.includes(goal)) && isCutOff(x, marked);
    case "leaveGoal":
      return [a, ...marked].every((box) => goals.includes(box)) && harms({ box: a, player });
    case "notYet":
      return goals.includes(y) && stopsOn(y).length > 0 && stopsOn(y).every(harms);
    case "wayOut": {
      const [{ pushes }] = stopsOn(x), shortest = stopsOn(x).filter((at) => at.pushes === pushes);
      return shortest.some((at) => at.player === y) && shortest.every(harms);
    }
    case "goesFirst":
      return goals.includes(y) && !everReaches([a, y, ...marked], goals);
    case "turnRound":
      return !goesStraight(all, [x], player) && journey.route.map(cell).includes(y);
    case "detour":
      return directMoves(board, all, [x]) > directMoves(board, all, [x], false) &&
        directMoves(board, [y, ...others], [x], false) > 1;
    case "wrongWay": {
      const free = goals.filter((goal) => !home.includes(goal));
      return !goesStraight([a, ...home], free, player) &&
        goesStraight([x, ...home], free, end.player);
    }
    case "onlyBox":
      return others.includes(b) && others.every((box) => !everReaches([box], [x]));
    case "onlyGoal":
      return !everReaches([a], goals.filter((goal) => goal !== x)) &&
        (fact.other ? everReaches([b], [x]) : goals.includes(y));
    case "door":
      return opens(marked, [a]);
    case "otherSide":
      return a === x && opens([end.player], all);
    case "getBehind":
      return opens([y], all) && everyPushLoses([b]);
    case "clearWay":
      return marked.includes(a) && !marked.includes(x) && !reaches([b, a, ...home], y) &&
        goals.includes(y) && later.some(({ from, to }) => cell(from) === b && cell(to) === y);
    case "onlyPlace":
      return reaches(first(b, moved), y, end.player) &&
        pushing(board, player, all).every((at) =>
          at.box === x ||
          !marked.includes(at.box) && at.box !== a && !everReaches([at.box], goals) ||
          (at.box === a ||
            marked.includes(at.box) && !reaches(first(b, [at.box, ...others]), y, at.player))
        );
    case "onlyPush":
      return everyPushLoses(others);
  }
}

Deno.test("every kind of reason for a journey is true", async () => {
  const packed = levels.map(({ puzzle }) => start(puzzle!));
  const seen = new Map<string, number>();
  for (
    const position of [
      ...packed,
      ...randomRooms("reasons", 6000).map(({ position }) => position),
    ]
  ) {
    const verdict = await solve(sokoban, position);
    if (verdict.status !== "solved") continue;
    for (const subject of casesOf(position, verdict.moves)) {
      for (const fact of factsOf(subject)) {
        assert(
          holds(subject, fact),
          `${fact.id}: ${picture(subject.position)} ${subject.journey.moves}`,
        );
        seen.set(fact.id, (seen.get(fact.id) ?? 0) + 1);
      }
    }
  }
  assertEquals(seen.size, 17, [...seen].join(" "));
  assert([...seen.values()].reduce((a, b) => a + b) > 1000, [...seen].join(" "));
});

const walkthroughs = await Promise.all(levels.map(async ({ puzzle, solutions }) => {
  const first = start(puzzle!), moves = solutions?.map(({ moves }) => moves) ?? [];
  const run = runningOn(sokoban, searchWith({}));
  const result = await walkthrough(new Analysis(sokoban, first, moves), run, first);
  assert(result.status === "solved");
  return result.steps;
}));

Deno.test("a reason is not given twice running, and is recalled in its place", () => {
  const ids = walkthroughs.map((steps) => steps.map(({ why }) => why?.id));
  assert(ids.flat().includes("again"));
  for (const told of ids) {
    const news = told.filter((id) => id !== "again");
    assert(news.every((id, at) => !id || id === "routine" || id !== news[at - 1]), told.join());
  }
});

Deno.test("asking again, or after an undo, brings the same reason", async () => {
  const { puzzle, solutions } = levels.find((_, at) => walkthroughs[at][0].why?.id === "notYet")!;
  const first = start(puzzle!), run = runningOn(sokoban, searchWith({}));
  const analysis = new Analysis(sokoban, first, solutions!.map(({ moves }) => moves));
  const step = await analysis.step(run, first);
  assert(!("status" in step));
  analysis.noteTold(first, step);
  analysis.noteTold(after(first, step.moves), step);
  assertEquals(await analysis.step(run, first), step);
});

Deno.test("the goals are filled in the order that was told", () => {
  let orders = 0;
  for (const steps of walkthroughs) {
    const cellOf = (marks: readonly Mark[] = [], letter: string) =>
      marks.filter(({ text }) => text === letter).map(({ x, y }) => `${x} ${y}`)[0];
    const arrivals = steps.map(({ marks }) => cellOf(marks, "X"));
    for (const { why } of steps.filter(({ why }) => why?.id === "goalOrder")) {
      const times = [..."XY23456789"].flatMap((letter) => cellOf(why!.marks, letter) ?? [])
        .map((goal) => arrivals.lastIndexOf(goal));
      assert(times.length > 1 && times.every((time, at) => at === 0 || time > times[at - 1]));
      orders++;
    }
  }
  assert(orders > 20);
});

Deno.test("each letter of a reason is on the board, and the sentence fits two lines", async () => {
  const packs = builtIns.flatMap(({ messages = [] }) => messages);
  await loadPacks(packs);
  const translator = new Translator(packs, seededRandom("reasons"));
  for (const language of ["en", "hu"]) {
    translator.language = language;
    for (const { message, marks } of walkthroughs.flat().flatMap(({ why }) => why ?? [])) {
      const said = translator.translate(message), shown = marks!.map(({ text }) => text);
      // In Hungarian "A" is an article too, and so only the other letters are looked for.
      const letters = said.match(/\b[BXYZ]\b/g) ?? [];
      assert(letters.every((letter) => shown.includes(letter)) && shown.includes("A"), said);
      assert(said.length <= 125 && !said.includes("sokoban."), said);
    }
  }
});

Deno.test("a search for a reason that is stopped gives no step", () => {
  const wall = "#".repeat(60), floor = `#${" ".repeat(58)}#`, boxes = `#@$ .${" ".repeat(54)}#`;
  const rows = [
    wall,
    ...Array(25).fill(floor),
    boxes,
    boxes.replace("@", " "),
    ...Array(25).fill(floor),
    wall,
  ];
  const hall = start({ width: 60, height: rows.length, cells: rows.join("") });
  const solution = [..."RRlldRR"];
  assertEquals(teach(hall, solution, searchWith({ shouldStop: () => true })), undefined);
  assertEquals(teach(hall, solution, searchWith({}))![0].moves, ["R", "R"]);
});

Deno.test("only a lost position gets the blame, and jammed boxes are lost on their own", () => {
  const kinds = new Set<string>();
  for (const { position, rows } of randomRooms("blame", 2000)) {
    const [reason] = blame(position, searchWith({}))!;
    if (!reason) continue;
    kinds.add(reason.id);
    const guilty = reason.marks!.filter(({ kind }) => kind === "danger").map((at) =>
      cellAt(position.board, at)
    );
    const isAlone = ["corner", "deadSquare", "jam"].includes(reason.id);
    const cells = [...position.board.cells].map((glyph, at) =>
      isAlone && !guilty.includes(at) ? { "$": " ", "*": "." }[glyph] ?? glyph : glyph
    );
    assert(
      !canWin(start({ ...position.board, cells: cells.join("") })),
      `${reason.id}\n${rows.join("\n")}`,
    );
  }
  assert(kinds.size >= 6, [...kinds].join());
});
