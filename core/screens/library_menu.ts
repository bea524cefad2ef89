import type { Game } from "../game.ts";
import { baseName } from "../levels/level_file.ts";
import { message } from "../messages.ts";
import { isScripted } from "../runtime/system.ts";
import type { Session } from "../session/session.ts";
import { fingerprint } from "../storage/files.ts";
import type { MenuItem } from "./menu.ts";
import { openPath } from "./open_course.ts";

/** The game menu's rows for the player's collections, those of other programs, and "Open…". */
export function libraryItems(session: Session, game: Game): MenuItem[] {
  const { progress, registry, translator } = session.runtime;
  const entries = new Map(progress.library.all(game).map((entry) => [entry.path, entry]));
  // Release 1.0.0 kept only bookmarks. A pack that was opened by its name has one too.
  const marked = session.memory.bookmarks().flatMap(({ game: id, source }) =>
    id === game.id && source.kind === "path" &&
      !registry.packsOf(game).some((pack) => pack.id === source.path)
      ? [source.path]
      : []
  );
  const opened = isScripted(session.runtime.system)
    ? []
    : [...new Set([...marked, ...entries.keys()])];
  const shelves = game.shelves?.filter(({ path }) => exists(path)) ?? [];
  const item = (path: string): MenuItem => {
    const entry = entries.get(path),
      isThere = exists(path),
      keys = entry?.levels.map(({ key }) => key);
    const solved = keys && progress.countSolved(game, keys);
    return {
      label: shelves.find((shelf) => shelf.path === path)?.title ??
        (entry && translator.wording(entry).title) ?? baseName(path),
      detail: !isThere
        ? message("library.moved")
        : keys
        ? `${solved}/${keys.length}`
        : message("gameMenu.file"),
      badge: !isThere ? "invalid" : keys && solved === keys.length ? "solved" : undefined,
      choose: () =>
        isThere
          ? openPath(session, game, path)
          : session.say(message("library.movedAbout", { path }), "bad"),
      preview: () => ({ description: isThere ? path : message("library.movedAbout", { path }) }),
      forget: opened.includes(path) ? () => forget(session, game, path) : undefined,
    };
  };
  return [...[...new Set([...opened, ...shelves.map(({ path }) => path)])].map(item), {
    label: message("library.open"),
    word: "open",
    choose: async () => (await import("./file_browser.ts")).browseFiles(session, game),
    preview: () => ({ description: message("library.openAbout") }),
  }];
}

function forget(session: Session, game: Game, path: string): void {
  const { library, bookmarks } = session.runtime.progress;
  library.remove(game, path);
  bookmarks.remove(game.id, { kind: "path", path });
  session.say(message("library.forgotten"));
}

function exists(path: string): boolean {
  return fingerprint(path) !== "";
}
