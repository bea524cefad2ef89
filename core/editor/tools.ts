import { message, type Refusal, type Revision, type Tool } from "../api/mod.ts";
import { pastedLevels } from "../library/level_text.ts";
import { ask, choose } from "../session/dialogs.ts";
import type { Desk } from "./desk.ts";
import { areSameRecording } from "./files/facts.ts";
import { reviseJob } from "./jobs.ts";
import { saveFiles } from "./saving.ts";
import { carried, editable, redrawn } from "./sheet.ts";

const SEARCH_MS = 20_000;

/** Runs one of the game's tools on the level in hand. */
export function useTool(desk: Desk, tool: Tool, argument: string): void | Promise<void> {
  const { session, book: { game }, drawing: sketch } = desk;
  if (tool.asks && !argument) {
    return ask(
      session,
      tool.asks,
      "",
      (answer) => answer ? useTool(desk, tool, answer) : undefined,
    );
  }
  if (tool.carry) return desk.book.replace(carried(desk.book.editor, desk.book.level, tool));
  if (tool.run) return adopt(desk, tool.run(sketch, argument));
  session.start(async (task) => {
    const found = await task.run(game, reviseJob({ tool: tool.id, sketch, timeLimit: SEARCH_MS }));
    if (!found) return;
    if ("refusal" in found) return adopt(desk, found);
    if (found.length < 2) return adopt(desk, found[0] ?? { refusal: message("editor.gaveUp") });
    const items = found.map((revision, index) => ({
      label: revision.notice ?? String(index + 1),
      choose: () => adopt(desk, revision),
      preview: () => ({ scene: desk.preview(revision.sketch ?? sketch) }),
    }));
    choose(session, { title: [...desk.title(), message(`${game.id}.tool.${tool.id}`)], items });
  });
}

/** Replaces the level in hand by the first of a text, and adds the others. False if it has none. */
export async function pasteInto(desk: Desk, text: string): Promise<boolean> {
  const { book, session } = desk;
  const levels = (await pastedLevels(book.game, text)).filter(({ board }) => board.length > 0);
  if (
    levels.length === 0 ||
    book.editor.arranging && levels.every(({ problem }) => problem) && !levels[0].board[2]
  ) return false;
  const [first, ...rest] = levels.map(editable), old = redrawn(book.editor, book.level, first);
  const added = first.solutions?.filter((one) =>
    !old.solutions?.some((other) => areSameRecording(one, other))
  );
  const level = { ...old, ...first, solutions: [...old.solutions ?? [], ...added ?? []] };
  book.change(book.levels.toSpliced(book.index, 1, level, ...rest), book.index);
  session.say(message("editor.pasted", { count: levels.length }), "good");
  return true;
}

function adopt(desk: Desk, revision: Revision | Refusal): void {
  if ("refusal" in revision) return desk.session.say(revision.refusal, "bad");
  if (revision.sketch) desk.draw(revision.sketch);
  if (revision.notice) desk.session.say(revision.notice);
  if (revision.files) saveFiles(desk, revision.files);
}
