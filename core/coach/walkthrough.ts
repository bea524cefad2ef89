import {
  type Game,
  message,
  type Reason,
  type Remark,
  type Scene,
  type Step,
  type Text,
} from "../api/mod.ts";
import { sentences } from "../language/phrases.ts";
import { glyphsOf, playMoves } from "../play/moves.ts";
import { defineJob } from "../search/jobs.ts";
import { labelled, letteredCells, markedCells } from "../session/mode.ts";
import { Analysis, type JobRunner, runningOn } from "./analysis.ts";

export type Walkthrough =
  | { readonly status: "solved"; readonly steps: readonly Step[] }
  | { readonly status: "unsolvable"; readonly reason?: Reason }
  | { readonly status: "timeout" | "memory" };

/** The steps are those that a player would get who asked for every hint and played it. */
export async function walkthrough(
  analysis: Analysis,
  run: JobRunner,
  state: unknown,
): Promise<Walkthrough> {
  const { game } = analysis, steps: Step[] = [], seen = new Set<string>();
  while (!game.isWon(state)) {
    const board = String(glyphsOf(game, state));
    // Steps that lead round in a circle are left for the solution, which cannot.
    const step = seen.has(board) && analysis.known(state)?.hint || await analysis.step(run, state);
    seen.add(board);
    if ("status" in step) {
      if (step.status !== "unsolvable") return { status: step.status };
      if (steps.length > 0) throw new Error(`${game.id}.teach gave a step that loses`);
      return { status: "unsolvable", reason: await analysis.blame(run, state) };
    }
    steps.push(step);
    analysis.noteTold(state, step);
    state = playMoves(game, state, step.moves, { stopAtWin: true }).state;
  }
  return { status: "solved", steps };
}

interface ExplainInput {
  readonly state: unknown;
  /** The known solutions lead from this opening position. */
  readonly start: unknown;
  readonly solutions: readonly string[];
}

/** Works out every step from a position to the win, with its reason. */
export const explainJob = defineJob<ExplainInput, Walkthrough>({
  name: "explain",
  perform: (game, { state, start, solutions }, search) =>
    walkthrough(new Analysis(game, start, solutions), runningOn(game, search), state),
  isConclusive: ({ status }) => status === "solved" || status === "unsolvable",
  status: () => message("coach.preparing"),
});

/** A step without a reason admits that it has none. */
export function reasonFor({ why, where, aim }: Step): Remark {
  if (!why && aim) return { ...aim, message: message("coach.aim", { aim: aim.message }) };
  return why ?? { message: message("coach.noReason"), marks: where?.marks };
}

/** A walkthrough shows a reason that has several parts one at a time, and then the move. */
export function slidesOf(step: Step): Remark[] {
  const { why } = step;
  return why?.more?.length ? [why, ...why.more, step] : [told(step)];
}

/** Any other reason is told together with its move. */
function told(step: Step): Remark {
  const { marks = [] } = step, why = (step.why ?? step.aim)?.marks ?? [];
  // Of two marks on a cell only the last shows, and a letter that is spoken of must.
  const ghosts = new Set(marks.filter(({ cell }) => cell).map(({ x, y }) => `${x} ${y}`));
  const letters = why.filter(({ text, x, y }) => text && !ghosts.has(`${x} ${y}`))
    .filter((mark) => !marks.some(({ text }) => text === mark.text))
    .map((mark) => ({ ...marks.findLast(({ x, y }) => x === mark.x && y === mark.y), ...mark }));
  return {
    message: message("text.sentences", { first: reasonFor(step).message, second: step.message }),
    marks: [...why.filter((mark) => !mark.text), ...marks, ...letters],
  };
}

/** These texts need no picture, since they name the marked cells. */
export function toldInWords(game: Game, state: unknown, steps: readonly Step[]): Text[] {
  return steps.map((step) => {
    const scene = sceneOf(game, state);
    state = playMoves(game, state, step.moves).state;
    // A move that the step's own sentence spells out is printed beside the text already.
    const isSpelledOut = Object.values(step.message.params ?? {}).includes(step.moves.join());
    const { why } = step;
    const slides = isSpelledOut && why ? [why, ...why.more ?? []] : slidesOf(step);
    return sentences(...slides.map((slide) => inWords(scene, slide)));
  });
}

/** Grids in one row, whose columns all have names of their own, become one board with labels. */
export function sceneOf(game: Game, state: unknown): Scene {
  const scene = labelled(game.view(state, { line: "" })), { board, grids = [] } = scene;
  const names = grids.flatMap(({ x, y, labels }) =>
    y === 0 && labels ? labels.columns.map((name, column) => [x + column, name] as const) : []
  );
  const width = grids.reduce((sum, grid) => sum + grid.width, 0);
  if (width === 0 || new Set(names.map(([, name]) => name)).size < width) return scene;
  const named = new Map(names), columns = board[0].map((_, x) => named.get(x) ?? "");
  return { ...scene, grids: undefined, labels: { columns, rows: grids[0].labels!.rows } };
}

export function inWords(scene: Scene, { message, marks = [] }: Remark): Text {
  return sentences(message, letteredCells(scene, marks), markedCells(scene, marks));
}
