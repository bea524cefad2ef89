import { message } from "../api/mod.ts";
import { openSession } from "../app/routes.ts";
import { gameOperand, levelRange, type Subcommand, UsageError } from "../cli/subcommand.ts";
import { askEncoding, chosenEncoding } from "../library/cli/operands.ts";
import { essentialText } from "../library/collection.ts";
import { STANDARD_INPUT } from "../library/level_file.ts";
import { runSession } from "../session/input_loops.ts";
import { EditorDocument } from "./document.ts";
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
  const document = await EditorDocument.open(runtime, game, path, chosenEncoding(invocation));
  const { file } = document;
  if (file?.undecoded && holdsBytes(essentialText(file.body.collection))) {
    const encoding = await askEncoding(invocation, file.undecoded);
    if (encoding) await document.decodeAs(encoding);
  }
  if (values.level) document.select(levelRange(invocation, document.levels.length)[0] - 1);
  const session = openSession(invocation);
  const saving = showEditor(session, document);
  return await runSession(session) || Number(!session.canAsk && saving.isWriteOwed);
};
