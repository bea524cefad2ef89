import type { Game } from "../game.ts";
import { absolutePath, accessError, pathIn } from "../levels/level_file.ts";
import { message } from "../messages.ts";
import { Course } from "../play/course.ts";
import type { Session } from "../session/session.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { gameName } from "./names.ts";
import { openCourse } from "./open_course.ts";

/** Lists a folder, to go into another or to open a file. It takes the place of the one before. */
export async function browseFiles(
  session: Session,
  game: Game,
  path = ".",
  previous?: Menu,
): Promise<void> {
  const folder = await absolutePath(path),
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
  const enter = async (name: string): Promise<void> => {
    const path = pathIn(folder, name), info = await Deno.stat(path).catch(() => undefined);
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
  const page = { screen: "files", title, description: folder, items, jumpsToLetter: true };
  const menu: Menu = new Menu(session, () => page, Math.min(2, items.length - 1));
  if (previous) session.remove(previous);
  session.push(menu);
}
