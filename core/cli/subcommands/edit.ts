import { holdsBytes } from "../../editing/text_file.ts";
import { Workbook } from "../../editing/workbook.ts";
import { STANDARD_INPUT } from "../../levels/level_file.ts";
import { essentialText } from "../../levels/wording.ts";
import { message } from "../../messages.ts";
import { isScripted } from "../../runtime/system.ts";
import { showEditor } from "../../screens/editor/mod.ts";
import { showLauncher } from "../../screens/launcher.ts";
import { runSession } from "../../session/input_loops.ts";
import { Session } from "../../session/session.ts";
import { askEncoding, chosenEncoding } from "../encoding.ts";
import { gameOperand, levelRange } from "../operands.ts";
import { chooseRenderer } from "../preferences.ts";
import { type Subcommand, UsageError } from "../subcommand.ts";

/** Opens the editor on a file, which need not exist yet, or on the draft that has none. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands: [, path], values } = invocation;
  const game = gameOperand(invocation);
  if (!game.editor || !game.writers) {
    throw new UsageError(message("error.noEditor", { game: game.id }));
  }
  if (path === STANDARD_INPUT) throw new UsageError(message("error.playFromInput"));
  const book = await Workbook.open(runtime, game, path, chosenEncoding(invocation));
  const { source } = book;
  if (source?.undecoded && holdsBytes(essentialText(source.layout.collection))) {
    const encoding = await askEncoding(invocation, source.undecoded);
    if (encoding) await book.decodeAs(encoding);
  }
  if (values.level) book.select(levelRange(invocation, book.levels.length)[0] - 1);
  const session = new Session(runtime, chooseRenderer(runtime, values.renderer));
  showLauncher(session);
  showEditor(session, book);
  return await runSession(session) || Number(isScripted(runtime.system) && book.isWriteOwed);
};
