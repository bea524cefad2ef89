// Makes a plugin of a level file that came on its own.
import { API_VERSION, type Game, InputError, type LevelFile, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import {
  essentialText,
  hasUndecoded,
  type MergedCollection,
  readLevels,
} from "../library/collection.ts";
import { decode, type Undecoded } from "../library/encoding.ts";
import { absolutePath, type DecodedFile, openLevelFile } from "../library/level_file.ts";
import { packId } from "./pack_id.ts";
import type { Manifest } from "./shapes.ts";
import { writeInto } from "./source.ts";

/** Where the encoding of a file that declares none comes from. */
export interface Encodings {
  readonly encoding?: string;
  /** Gives another encoding to try, or throws. Without it, the file is taken as it is. */
  askEncoding?(undecoded: Undecoded): Promise<string>;
}

/** What one game makes of a file. */
interface Reading {
  readonly game: Game;
  readonly collection: MergedCollection;
  readonly playable: number;
  readonly opened: DecodedFile;
  readonly siblings: readonly DecodedFile[];
}

/** Copies the file into a folder under a name, with what its game reads beside it. */
export async function wrapLevels(
  path: string,
  folder: string,
  file: string,
  runtime: Runtime,
  { encoding, askEncoding }: Encodings,
): Promise<Manifest> {
  const games = await runtime.registry.loadGames();
  const read = () => bestReading(games, path, encoding);
  let best = await read();
  if (best.collection.undecoded && !encoding) {
    encoding = runtime.progress.library.find(best.game, absolutePath(path))?.encoding;
    if (encoding) best = await read();
  }
  while (askEncoding && best.collection.undecoded && (encoding || needsEncoding(best.collection))) {
    encoding = await askEncoding(best.collection.undecoded);
    best = await read();
  }
  for (const sibling of best.siblings) writeInto(folder, sibling.name, contentOf(sibling));
  writeInto(folder, file, contentOf(best.opened));

  const game = best.game.id;
  return { api: API_VERSION, id: await packId(runtime, game, file), levels: [{ game, file }] };
}

/** A pack cannot be told its encoding later, so all counts but the remarks above its levels. */
export function needsEncoding(collection: MergedCollection): boolean {
  return hasUndecoded([essentialText(collection), collection.author, collection.levels]);
}

/** The file's own bytes, unless only the player knew how to read them. */
function contentOf(
  { text, decoding: { bytes, encoding, isLossy } }: DecodedFile,
): Uint8Array | string {
  // The byte-order mark overrules what an XML declaration in the text still says.
  return isLossy || decode(bytes).decoding.encoding === encoding ? bytes : `\ufeff${text}`;
}

/** The file goes to the game that can play most of it. */
async function bestReading(
  games: readonly Game[],
  path: string,
  encoding?: string,
): Promise<Reading> {
  const opened = await openLevelFile(path, encoding);
  const readings = await Promise.all(games.map((game) => tryReading(game, opened)));
  const [best] = readings.filter((reading) => reading !== undefined).sort((a, b) =>
    b.playable - a.playable || b.collection.levels.length - a.collection.levels.length
  );
  if (!best) throw new InputError(message("error.notAPlugin"), { file: path });
  return best;
}

async function tryReading(game: Game, opened: DecodedFile): Promise<Reading | undefined> {
  const siblings: DecodedFile[] = [];
  const sibling = async (name: string): Promise<LevelFile | undefined> => {
    const found = await opened.sibling(name);
    if (found) siblings.push(found as DecodedFile);
    return found;
  };
  try {
    const collection = await readLevels(game, { ...opened, sibling });
    const playable = collection.levels.filter(({ problem }) => !problem).length;
    return { game, collection, playable, opened, siblings };
  } catch {
    // The file may be for another game.
    return undefined;
  }
}
