import { asRead } from "../../editing/level_text.ts";
import { settled } from "../../editing/sheet.ts";
import { useTool } from "./tools.ts";
import { type Action, type ActionInfo, bind } from "../../keys/action.ts";
import { EDITOR } from "../../keys/defaults/editor.ts";
import { keyName } from "../../keys/key_name.ts";
import { message } from "../../messages.ts";
import { Course } from "../../play/course.ts";
import { listText } from "../../play/moves.ts";
import type { Row } from "../../renderer.ts";
import { copyFrom } from "../clipboard.ts";
import type { MenuItem } from "../menu.ts";
import { gameName } from "../names.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { choose } from "../prompt.ts";
import { showTable } from "../table.ts";
import type { Desk } from "./desk.ts";
import { showDetails } from "./details.ts";
import { leaveAsking, makeZip, quitAsking, saveAsking, saveTo } from "./files.ts";
import { showLevels } from "./levels.ts";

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
      detail: action.keys && session.mode.hasKeys
        ? session.runtime.keymap.nameOf(action.id)
        : undefined,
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
  const course = Course.ofDraft(session.runtime, book.game, level);
  session.push(new PlayScreen(session, course, course.firstPlayable()));
}

function showEditorHelp({ session, book: { game } }: Desk, actions: readonly ActionInfo[]): void {
  const { translator } = session.runtime, about = `${game.id}.editor.about`;
  const rows = actions.flatMap((action): Row[] => {
    const ways = session.mode.hasKeys
      ? session.runtime.keymap.shown(action, actions).map(keyName)
      : session.mode.waysTo(action, actions);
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
