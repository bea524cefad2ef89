import { type Collection, message, type Written } from "../../../../core/api/mod.ts";
import { withFormulaGuard } from "../dat.ts";
import { oneLine } from "../plain_text.ts";
import { encodedRows } from "./encoded_rows.ts";
import { writableLevels } from "./losses.ts";

/** A level a line: `name;description;password;map`. */
export function writeDat(collection: Collection): Written {
  const { levels, losses } = writableLevels(collection, [
    "author",
    "notes",
    "translations",
    "par",
    "solutions",
  ]);
  const { title, author, description, notes, translations } = collection;
  if (title || author || description || notes || translations) {
    losses.push(message("sokoban.loss.header"));
  }
  const joined = levels.filter((level) => level.description?.includes("\n")).length;
  if (joined > 0) losses.push(message("sokoban.loss.lineBreaks", { count: joined }));

  let quoted = 0;
  const lines = levels.map(({ title, description, password, board }) => {
    const fields = [title, description, password].map((text) => oneLine(text ?? ""));
    if (fields.map(withFormulaGuard).some(needsQuotes)) quoted++;
    return `${fields.map(field).join(";")};${mapField(board)}\n`;
  });
  if (quoted > 0) losses.push(message("sokoban.loss.quoted", { count: quoted }));
  return { text: lines.join(""), losses };
}

/** A count of one keeps a spreadsheet from taking the map for a formula, and any program reads it. */
export function mapField(board: readonly string[]): string {
  return encodedRows(board).replace(/^(?=[-+@])/, "1");
}

/** An opening `<` could make the file pass for XML. */
function needsQuotes(text: string): boolean {
  return /;|^"|^<[?!a-z]/i.test(text);
}

export function field(plain: string): string {
  const text = withFormulaGuard(plain);
  return needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
