import { basename } from "node:path";
import { type Game, message } from "../api/mod.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { accessError, statOf } from "../storage/files.ts";
import { Course } from "./course.ts";
import { absolutePath, pathIn } from "./level_file.ts";
import type { LibraryEntry } from "./library.ts";
import { gameName } from "./names.ts";
import { loadCollection } from "./packs.ts";
import { openCourse, openPath } from "./start_play.ts";

/** A file that cannot be read is tried only once. */
const recounted = new WeakSet<LibraryEntry>();

/** Reads again the collections whose entries do not tell how much is solved, if there are any. */
export function recountLibrary(
  { runtime, saving }: Session,
  game: Game,
): Promise<unknown> | undefined {
  const { progress } = runtime;
  const vague = saving.collections(game).filter((entry) =>
    !recounted.has(entry) && !progress.canCount(game, entry.levels)
  );
  if (vague.length === 0) return undefined;
  return Promise.allSettled(vague.map(async (entry) => {
    recounted.add(entry);
    // Reading a pipe would wait for a writer.
    const info = statOf(entry.path);
    if (!info?.isFile && !info?.isDirectory) return;
    progress.library.put(game, entry.path, await loadCollection(runtime, game, entry.path));
  }));
}

/** Gives rows for the player's collections, for those of other programs, and for "Open…". */
export function libraryItems(session: Session, game: Game): MenuItem[] {
  const { progress, translator } = session.runtime;
  const entries = new Map(session.saving.collections(game).map((entry) => [entry.path, entry]));
  const recent = session.saving.bookmarks().flatMap(({ game: id, source }) =>
    id === game.id && source.kind === "path" && entries.has(source.path) ? [source.path] : []
  );
  const shelves = game.shelves?.filter(({ path }) => statOf(path)) ?? [];
  // An import in one collection may have solved levels of another while this menu lay beneath.
  recountLibrary(session, game)?.then(() => session.redraw());
  const item = (path: string): MenuItem => {
    const entry = entries.get(path), isThere = statOf(path);
    const levels = entry?.levels.length ? entry.levels : undefined;
    const solved = levels && progress.countSolved(game, levels);
    return {
      label: shelves.find((shelf) => shelf.path === path)?.title ??
        (entry && translator.wording(entry).title) ?? basename(path),
      detail: !isThere
        ? message("library.moved")
        : levels
        ? `${solved}/${levels.length}`
        : message("gameMenu.file"),
      badge: !isThere ? "invalid" : levels && solved === levels.length ? "solved" : undefined,
      choose: () =>
        isThere
          ? openPath(session, game, path)
          : session.say(message("library.movedAbout", { path }), "bad"),
      preview: () => ({ description: isThere ? path : message("library.movedAbout", { path }) }),
      forget: entry ? () => forget(session, game, path) : undefined,
    };
  };
  const paths = new Set([...recent, ...entries.keys(), ...shelves.map(({ path }) => path)]);
  return [...[...paths].map(item), {
    label: message("library.open"),
    word: "open",
    choose: () => browseFiles(session, game),
    preview: () => ({ description: message("library.openAbout") }),
  }];
}

function forget(session: Session, game: Game, path: string): void {
  const { library, bookmarks } = session.runtime.progress;
  library.remove(game, path);
  bookmarks.remove(game.id, { kind: "path", path });
  session.say(message("library.forgotten"));
}

/** Lists a folder, to go into another or to open a file. It takes the place of the one before. */
async function browseFiles(
  session: Session,
  game: Game,
  path = ".",
  previous?: Menu,
): Promise<void> {
  const folder = absolutePath(path),
    collator = new Intl.Collator(undefined, { numeric: true });
  const entries = (await Array.fromAsync(Deno.readDir(folder)).catch((error) => {
    throw accessError(error, folder);
  })).filter(({ name }) => !name.startsWith("."))
    .sort((a, b) =>
      Number(b.isDirectory) - Number(a.isDirectory) || collator.compare(a.name, b.name)
    );
  const open = async (path: string): Promise<void> => {
    const course = await Course.open(session.runtime, game, path);
    session.remove(menu);
    await openCourse(session, course);
  };
  const enter = (name: string): Promise<void> => {
    const path = pathIn(folder, name), info = statOf(path);
    return info?.isDirectory ? browseFiles(session, game, path, menu) : open(path);
  };
  const items: MenuItem[] = [
    { label: message("browse.up"), word: "..", choose: () => enter("..") },
    { label: message("browse.all"), word: ".", choose: () => open(folder) },
    ...entries.map(({ name, isDirectory }) => ({
      label: isDirectory ? `${name}/` : name,
      word: name.toLowerCase(),
      choose: () => enter(name),
    })),
  ];
  const title = [gameName(session.runtime.translator, game), message("library.open")];
  const page = {
    screen: "files",
    title,
    description: folder,
    items,
    jumpsToLetter: true,
    opensPaste: true,
  };
  const menu: Menu = new Menu(session, () => page, Math.min(2, items.length - 1));
  if (previous) session.remove(previous);
  session.push(menu);
}
