// Levels and moves leave the program as text here.

import { type Game, type Level, type Message, message } from "../api/mod.ts";
import { isWord } from "../keys/keymap.ts";
import { usualFormat } from "../library/level_text.ts";
import { gameName } from "../library/names.ts";
import { choose } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import type { Match } from "./match.ts";
import { formatMoves, glyphsOf } from "./moves.ts";

export interface Copyable {
  readonly level: Level;
  /** A level in play has a position, and moves for a forum post. */
  readonly state?: unknown;
  readonly moves?: Level["solutions"];
}

/**
 * Offers text to the terminal's clipboard. Many terminals ignore that and none says so, so it is
 * left in a file too. Where the renderer cannot copy or no file can be written, it is shown.
 */
export function copyText(session: Session, text: string, offered: Message): void {
  if (!session.display.copy) return session.say(text.trimEnd(), "good");
  session.display.copy(text);
  session.say(offered, "good");
  const path = leaveInFile(session.runtime.home, `${text.trimEnd()}\n`);
  if (path) return session.say(message("copy.inFile", { path }), "good");
  session.say(message("copy.noFile"), "bad");
  for (const line of text.trimEnd().split("\n")) session.say(line);
}

/** The file goes into the data folder, or else among the temporary files. */
function leaveInFile(home: string, text: string): string | undefined {
  const inHome = (): string => {
    Deno.mkdirSync(home, { recursive: true });
    return `${home}/copied.txt`;
  };
  for (
    const place of [inHome, () => Deno.makeTempFileSync({ prefix: "kirako-", suffix: ".txt" })]
  ) {
    try {
      const path = place();
      Deno.writeTextFileSync(path, text);
      return path;
    } catch {
      // The disk is full or read-only, and the next place may be on another.
    }
  }
}

/** Copies what the word names, or asks which. */
export function copyFrom(
  session: Session,
  game: Game,
  { level: whole, state, moves }: Copyable,
  word: string,
): void | Promise<void> {
  const { title, author, board, variant } = whole, level = { title, author, board, variant };
  const written = async (level: Level): Promise<string> =>
    game.writers
      ? (await usualFormat(game).write({ levels: [level] })).text.trimEnd()
      : level.board.join("\n");
  const position = async (): Promise<Level> => {
    const sketch = (await game.editor?.())?.arranging?.sketchOf(state);
    return {
      ...level,
      board: sketch?.board ?? glyphsOf(game, state).map((row) => row.join("").trimEnd()),
    };
  };
  const texts: Record<string, () => Promise<string>> = {
    level: () => written(level),
    ...state !== undefined && { position: async () => written(await position()) },
    post: async () => `[code]\n${await written({ ...level, solutions: moves })}\n[/code]`,
  };
  const items = Object.entries(texts).map(([name, textOf]) => ({
    label: message(`copy.${name}`),
    word: name,
    async choose(): Promise<void> {
      copyText(session, `${await textOf()}\n`, message("copy.done"));
    },
  }));
  const named = items.find((item) =>
    word && isWord(session.runtime.translator, word.toLowerCase(), item.word)
  );
  return named ? named.choose() : choose(session, {
    title: [gameName(session.runtime.translator, game), message("copy.title")],
    items,
  });
}

const MOVES_SHOWN = 300;

/** Says the moves so far, and copies them where the renderer can. */
export function showMoves(session: Session, { game, history }: Match): void {
  const text = formatMoves(game, history.moves());
  if (!text) return session.say(message("moves.none"));
  if (!session.display.copy) return session.say(text);
  const tail = text.replaceAll("\n", ", ").slice(-MOVES_SHOWN);
  session.say(text.length > MOVES_SHOWN ? `...${tail}` : tail);
  const offered = message("moves.copied", { count: history.moveCount });
  copyText(session, text, offered);
}
