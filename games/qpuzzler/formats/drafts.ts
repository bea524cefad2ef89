import type { Problem } from "../../../core/api/mod.ts";
import { STANDARD_SIZE } from "../board.ts";
import { BOARDS } from "../geometry/mod.ts";
import { boardOf, freeBoardProblem, outlineProblem, standardBoardProblem } from "./check.ts";
import { type Draft, findDrafts } from "./layout.ts";
import type { Line } from "./lines.ts";
import { likelySets, looseBoards, relettered } from "./loose_boards.ts";
import { parsePieceList, STANDARD_PIECES } from "./piece_list.ts";
import { stackedPyramids } from "./stacked_pyramids.ts";

/** The boards of a file. One that is faulty as it stands gets a second, more forgiving reading. */
export function draftsOf(text: string, like?: Draft): Draft[] {
  const drafts = findDrafts(text, like), sound = drafts.filter((draft) => !draftProblem(draft));
  if (drafts.length > 0 && sound.length === drafts.length && !hasRowsInHeadings(drafts)) {
    return drafts;
  }
  const taken = new Set(sound.flatMap(({ rows }) => rows.map(({ number }) => number)));
  const pyramids = [...stackedPyramids(text)];
  for (const [start, { end }] of pyramids) {
    for (let line = start; line <= end; line++) taken.add(line);
  }
  const loose = [...looseBoards(text)]
    .filter(([, { rows }]) => !rows.some(({ number }) => taken.has(number)))
    .concat(pyramids).sort(([a], [b]) => a - b);
  return loose.length === 0 ? drafts : findDrafts(text, like, new Map(loose)).map(inOurLetters);
}

export function draftProblem({ rows, choice, shape, loose }: Draft): Problem | undefined {
  if (loose?.problem) return loose.problem;
  const list = choice?.list ?? STANDARD_PIECES;
  if ("key" in list) return { cause: list, line: choice?.line };
  const misfit = shape && outlineProblem(rows, BOARDS[shape]);
  if (misfit) return misfit;
  return choice ? freeBoardProblem(rows, list) : standardBoardProblem(rows, list);
}

/** A board that was not recognised passes for text above the next one. */
function hasRowsInHeadings(drafts: readonly Draft[]): boolean {
  return drafts.some(({ heading, trailer = 0 }) =>
    Math.max(heading.length, trailer) >= STANDARD_SIZE.height
  );
}

/** A piece is known by its shape. */
function inOurLetters(draft: Draft): Draft {
  const board = boardOf(draft.rows), line = draft.rows[0].number;
  if (!draft.loose || draft.loose.shape || !draftProblem(draft)) return draft;
  const choices = draft.choice
    ? [draft.choice]
    : likelySets(board).map((name) => ({ line, list: parsePieceList(name) }));
  for (const choice of choices) {
    const ours = "pieces" in choice.list && relettered(board, choice.list.pieces);
    if (ours) {
      return {
        ...draft,
        choice,
        rows: draft.rows.map((row, y): Line => ({ ...row, text: ours[y] })),
      };
    }
  }
  return draft;
}
