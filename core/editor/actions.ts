import { message, type Refusal, type Revision, type Row, type Tool } from "../api/mod.ts";
import { type Action, type ActionInfo, bind, EDITOR } from "../keys/actions.ts";
import { listText } from "../language/phrases.ts";
import { Course } from "../library/course.ts";
import { asRead, pastedLevels } from "../library/level_text.ts";
import { gameName } from "../library/names.ts";
import { copyFrom } from "../play/clipboard.ts";
import type { Purpose } from "../play/level_play.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { ask, choose, showTable } from "../session/dialogs.ts";
import { KEEPING_NOTHING } from "../session/keeping.ts";
import type { MenuItem } from "../session/menu.ts";
import type { Desk } from "./context.ts";
import { carried, editable, redrawn, settled } from "./edited_level.ts";
import { areSameRecording } from "./files/comparing.ts";
import { reviseJob } from "./jobs.ts";
import { showDetails, showLevels } from "./menus.ts";
import { leaveAsking, makeZip, quitAsking, saveAsking, saveFiles, saveTo } from "./save_dialogs.ts";

/** A level that is tried out leaves no trace in the player's progress, and leads back here. */
const TRIAL: Purpose = {
  keeping: KEEPING_NOTHING,
  exitLabel: "key.editor",
  endsRun: false,
  editing: (_, leave) => ({ run: leave, label: "key.editor" }),
};

/** What only the screen can do. */
export interface EditorParts {
  leave(): void;
  switchMode?(): void;
  /** The actions of drawing or of arranging, whichever is under way. */
  inMode(): readonly ActionInfo[];
}

/** The editor's actions that do not depend on how the board is edited. */
export function editorActions(desk: Desk, { leave, switchMode, inMode }: EditorParts): Action[] {
  const { session, book } = desk, { game, editor: { tools = [] } } = book;
  const travel = (way: -1 | 1, end: string) => (): void => {
    if (!book.travel(way)) session.say(message(end));
  };
  const own = tools.map((tool) =>
    bind(
      { id: `${game.id}.tool.${tool.id}`, name: tool.id, help: `${game.id}.tool.${tool.id}` },
      (argument) => useTool(desk, tool, argument),
    )
  );
  const listed = [
    ...switchMode ? [bind(EDITOR.mode, switchMode)] : [],
    bind(EDITOR.details, () => showDetails(desk)),
    bind(EDITOR.levels, () => showLevels(desk)),
    bind(
      EDITOR.copy,
      async (what) => copyFrom(session, game, await settled(book, book.level), what),
    ),
    bind(EDITOR.zip, (path) => makeZip(desk, path)),
  ];
  const showTools = (): void => {
    const item = (action: Action): MenuItem => ({
      label: message(own.includes(action) ? action.help : `${action.id}.item`),
      detail: session.mode.waysTo(action, []).at(0),
      word: action.name,
      choose: async () => void await action.run("", ""),
      preview: () => ({ scene: desk.preview(book.level) }),
    });
    const saveAs = {
      label: message("editor.saveAs"),
      choose: () => saveAsking(desk),
      preview: () => ({ scene: desk.preview(book.level) }),
    };
    choose(session, {
      title: [...desk.title(), message("editor.tools")],
      items: [...own.map(item), ...listed.map(item), saveAs],
    });
  };
  const actions: Action[] = [
    bind(EDITOR.undo, travel(-1, "history.nothingToUndo")),
    bind(EDITOR.redo, travel(1, "history.nothingToRedo")),
    bind(EDITOR.try, () => tryOut(desk)),
    bind(EDITOR.tools, showTools),
    ...listed,
    ...own,
    bind(EDITOR.save, (path) => saveTo(desk, path || book.path)),
    bind(EDITOR.help, () => showEditorHelp(desk, [...inMode(), ...actions])),
    bind(EDITOR.leave, () => leaveAsking(desk, leave)),
    bind(EDITOR.quit, () => quitAsking(desk)),
  ];
  return actions.map((action) => ({ ...action, besideTyping: true }));
}

async function tryOut({ session, book }: Desk): Promise<void> {
  const level = await asRead(book.game, (await settled(book, book.level)).level);
  if (!level || level.problem) {
    return session.say(level?.problem?.cause ?? message("editor.nothingYet"), "bad");
  }
  const title = session.runtime.translator.translate(message("editor.trial"));
  const course = new Course(session.runtime, book.game, { kind: "trial" }, {
    title,
    levels: [level],
  });
  session.push(new PlayScreen(session, course, course.firstPlayable(), TRIAL));
}

function showEditorHelp({ session, book: { game } }: Desk, actions: readonly ActionInfo[]): void {
  const { translator } = session.runtime, about = `${game.id}.editor.about`;
  const rows = actions.flatMap((action): Row[] => {
    const ways = session.mode.waysTo(action, actions);
    return ways.length > 0
      ? [{ label: listText(ways, "text.words"), detail: message(action.help) }]
      : [];
  });
  showTable(
    session,
    { screen: "help", title: [gameName(translator, game), message("help.title")] },
    [
      { label: message(translator.has(about) ? about : "editor.about") },
      { label: message("editor.heading"), heading: true },
      ...rows,
    ],
  );
}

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
