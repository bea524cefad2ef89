import {
  type Collection,
  type Editor,
  type Game,
  InputError,
  type Level,
  levelFile,
} from "../api/mod.ts";
import { trimmed } from "../editor/canvas.ts";
import { readLevels } from "./collection.ts";

export type Writer = NonNullable<Game["writers"]>[string];

/** The usual format is the game's first, and its name is also its files' extension. */
export function usualFormat(game: Game): { name: string; write: Writer } {
  const [[name, write]] = Object.entries(game.writers!);
  return { name, write };
}

/** Trims a level of the editor for a writer. */
export function finished(editor: Editor, level: Level): Level {
  const { board } = trimmed(editor, level).sketch;
  const [{ glyph: blank }] = editor.brushes(level);
  return { ...level, board: blank === " " ? board.map((row) => row.trimEnd()) : board };
}

/** Gives no levels where the game finds none. */
export async function readBack(game: Game, text: string, name = "draft"): Promise<Collection> {
  try {
    return await readLevels(game, levelFile(name, text));
  } catch (error) {
    if (error instanceof InputError) return { levels: [] };
    throw error;
  }
}

/** A single line is no level, unless it is run-length encoded or a link. */
export async function pastedLevels(game: Game, text: string): Promise<readonly Level[]> {
  return /[\n|]|:\/\//.test(text.trim()) ? (await readBack(game, text)).levels : [];
}

/** Writes a level and reads it back, which gives a puzzle, a problem or nothing at all. */
export async function asRead(game: Game, level: Level): Promise<Level | undefined> {
  const { text } = await usualFormat(game).write({ levels: [level] });
  return (await readBack(game, text)).levels[0];
}
