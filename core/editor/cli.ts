import { message } from "../api/mod.ts";
import { openSession } from "../app/routes.ts";
import { gameOperand, levelRange } from "../cli/operands.ts";
import { type Subcommand, UsageError } from "../cli/subcommand.ts";
import { askEncoding, chosenEncoding } from "../library/cli/operands.ts";
import { essentialText } from "../library/collection.ts";
import { STANDARD_INPUT } from "../library/level_file.ts";
import { runSession } from "../session/input_loops.ts";
import { Workbook } from "./document.ts";
import { showEditor } from "./editor_screen.ts";
import { holdsBytes } from "./files/text_file.ts";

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
  const session = openSession(invocation);
  showEditor(session, book);
  return await runSession(session) || Number(!session.canAsk && book.isWriteOwed);
};
