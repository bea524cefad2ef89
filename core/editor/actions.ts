import { message, type Refusal, type Revision, type Row, type Tool } from "../api/mod.ts";
import { type Action, type ActionInfo, bind, EDITOR } from "../keys/actions.ts";
import { listText } from "../language/phrases.ts";
import { pastedLevels } from "../library/level_text.ts";
import { gameName } from "../library/names.ts";
import { copyFrom } from "../play/clipboard.ts";
import { ask, choose, showTable } from "../session/dialogs.ts";
import type { MenuItem } from "../session/menu.ts";
import type { EditorContext } from "./context.ts";
import { editable, finalLevel, redrawn, turned } from "./edited_level.ts";
import { areSameRecording } from "./files/comparing.ts";
import { reviseJob } from "./jobs.ts";
import { showDetails, showLevels } from "./menus.ts";
import type { SaveDialogs } from "./save_dialogs.ts";
import { tryOut } from "./trial.ts";

const SEARCH_MS = 20_000;

interface ScreenParts {
  leave(): void;
  switchMode?(): void;
  /** Gives the actions of drawing or of arranging, whichever is under way. */
  inMode(): readonly ActionInfo[];
}

/** Gives the actions that do not depend on how the board is edited. */
export function editorActions(
  context: EditorContext,
  saving: SaveDialogs,
  { leave, switchMode, inMode }: ScreenParts,
): Action[] {
  const { session, document } = context, { game, editor: { tools = [] } } = document;
  const say = (key: string): void => session.say(message(key));
  const own = tools.map((tool) =>
    bind(
      { id: `${game.id}.tool.${tool.id}`, name: tool.id, help: `${game.id}.tool.${tool.id}` },
      (argument) => useTool(context, saving, tool, argument),
    )
  );
  const listed = [
    ...switchMode ? [bind(EDITOR.mode, switchMode)] : [],
    bind(EDITOR.details, () => showDetails(context)),
    bind(EDITOR.levels, () => showLevels(context)),
    bind(
      EDITOR.copy,
      async (what) => copyFrom(session, game, await finalLevel(document, document.level), what),
    ),
    bind(EDITOR.zip, (path) => saving.zip(path)),
  ];
  const showTools = (): void => {
    const item = (action: Action): MenuItem => ({
      label: message(own.includes(action) ? action.help : `${action.id}.item`),
      detail: session.mode.waysTo(action, []).at(0),
      word: action.name,
      choose: async () => void await action.run("", ""),
      preview: () => ({ scene: context.preview(document.level) }),
    });
    const saveAs = {
      label: message("editor.saveAs"),
      choose: () => saving.saveAs(),
      preview: () => ({ scene: context.preview(document.level) }),
    };
    choose(session, {
      title: [...context.title(), message("editor.tools")],
      items: [...own.map(item), ...listed.map(item), saveAs],
    });
  };
  const actions: Action[] = [
    bind(EDITOR.undo, () => document.undo() ? undefined : say("history.nothingToUndo")),
    bind(EDITOR.redo, () => document.redo() ? undefined : say("history.nothingToRedo")),
    bind(EDITOR.try, () => tryOut(context)),
    bind(EDITOR.tools, showTools),
    ...listed,
    ...own,
    bind(EDITOR.save, (path) => saving.save(path || document.path)),
    bind(EDITOR.help, () => showEditorHelp(context, [...inMode(), ...actions, EDITOR.keep])),
    bind(EDITOR.leave, () => saving.leave(leave)),
    bind(EDITOR.quit, () => saving.quit()),
  ];
  return actions.map((action) => ({ ...action, besideTyping: true }));
}

function showEditorHelp(
  { session, document: { game } }: EditorContext,
  actions: readonly ActionInfo[],
): void {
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

function useTool(
  context: EditorContext,
  saving: SaveDialogs,
  tool: Tool,
  argument: string,
): void | Promise<void> {
  const { session, document: { game }, sketch } = context;
  const adopt = (revision: Revision | Refusal): void => {
    if ("refusal" in revision) return session.say(revision.refusal, "bad");
    if (revision.sketch) context.draw(revision.sketch);
    if (revision.notice) session.say(revision.notice);
    if (revision.files) saving.saveFiles(revision.files);
  };
  if (tool.asks && !argument) {
    return ask(
      session,
      tool.asks,
      "",
      (answer) => answer ? useTool(context, saving, tool, answer) : undefined,
    );
  }
  if (tool.carry) {
    return context.document.replace(turned(context.document.editor, context.document.level, tool));
  }
  if (tool.run) return adopt(tool.run(sketch, argument));
  session.start(async (task) => {
    const found = await task.run(game, reviseJob({ tool: tool.id, sketch, timeLimit: SEARCH_MS }));
    if (!found) return;
    if ("refusal" in found) return adopt(found);
    if (found.length < 2) return adopt(found[0] ?? { refusal: message("editor.gaveUp") });
    const items = found.map((revision, index) => ({
      label: revision.notice ?? String(index + 1),
      choose: () => adopt(revision),
      preview: () => ({ scene: context.preview(revision.sketch ?? sketch) }),
    }));
    choose(session, { title: [...context.title(), message(`${game.id}.tool.${tool.id}`)], items });
  });
}

/** Replaces the level by the first of a text and adds the others. Says whether the text had any. */
export async function pasteInto(context: EditorContext, text: string): Promise<boolean> {
  const { document, session } = context;
  const levels = (await pastedLevels(document.game, text)).filter(({ board }) => board.length > 0);
  if (
    levels.length === 0 ||
    document.editor.arranging && levels.every(({ problem }) => problem) && !levels[0].board[2]
  ) return false;
  const [first, ...rest] = levels.map(editable),
    old = redrawn(document.editor, document.level, first);
  const added = first.solutions?.filter((one) =>
    !old.solutions?.some((other) => areSameRecording(one, other))
  );
  const level = { ...old, ...first, solutions: [...old.solutions ?? [], ...added ?? []] };
  document.change(document.levels.toSpliced(document.index, 1, level, ...rest), document.index);
  session.say(message("editor.pasted", { count: levels.length }), "good");
  return true;
}
