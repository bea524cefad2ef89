import {
  type Cell,
  type Game,
  type Grid,
  message,
  type PanelItem,
  type Scene,
  type Sketch,
  type Text,
  type ToyBoard,
} from "../api/mod.ts";
import { previewOf } from "../library/course.ts";
import { gameName } from "../library/names.ts";
import { choose } from "../session/dialogs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { localDate } from "../storage/progress.ts";
import { boardName, type CopiedPuzzle, Shelf, sketchOf } from "./shelf.ts";
import { Table } from "./table.ts";

/** The first time, this asks for the toy and goes straight on to its board. */
export async function showToyMenu(session: Session, game: Game): Promise<void> {
  const shelf = new Shelf(session, game, await game.toy!());
  const title = [gameName(session.runtime.translator, game), message("toy.title")];
  const begin = (): Promise<void> => new Table(session, shelf, shelf.blank(shelf.chosen!)).open();
  const menu = new Menu(session, () => ({
    screen: "toy",
    title,
    items: [{
      label: message("toy.new"),
      word: "new",
      choose: begin,
      preview: () => ({
        description: boardName(shelf.chosen!),
        scene: pictureOf(shelf, shelf.chosen!),
      }),
    }, {
      label: message("toy.change"),
      word: "toy",
      choose: () => chooseToy(session, shelf, title, begin),
      preview: () => ({ description: message("toy.chosen", { toy: boardName(shelf.chosen!) }) }),
    }, ...shelf.all().map((puzzle) => puzzleItem(session, shelf, puzzle, title))],
  }));
  if (shelf.chosen) return session.push(menu);
  chooseToy(session, shelf, title, () => {
    session.push(menu);
    return begin();
  });
}

function chooseToy(session: Session, shelf: Shelf, title: Text[], then: () => Promise<void>): void {
  const chooseBoard = (boards: readonly ToyBoard[]): void =>
    choose(session, {
      title: [...title, boards[0].make],
      description: message("toy.whichBoard"),
      items: boards.map((board) => ({
        label: board.name,
        choose() {
          session.remove(makes);
          shelf.choose(board);
          return then();
        },
        preview: () => ({ scene: pictureOf(shelf, board) }),
      })),
    });
  const items = [...Map.groupBy(shelf.toy.boards, ({ make }) => make.key).values()].map((
    boards,
  ): MenuItem => ({
    label: boards[0].make,
    choose: () => chooseBoard(boards),
    // A toy is known by its pieces.
    preview: () => ({
      scene: { board: sideBySide(sceneOf(shelf, boards[0]).panel?.items ?? []), status: [] },
    }),
  }));
  const makes = new Menu(
    session,
    () => ({ screen: "toy", title, description: message("toy.which"), items }),
  );
  session.push(makes);
}

const PIECES_IN_A_LINE = 4;

/** Makes one picture of the things in a tray. */
function sideBySide(items: readonly PanelItem[]): Grid {
  const width = 1 + Math.max(0, ...items.map(({ grid }) => grid[0].length));
  const height = 1 + Math.max(0, ...items.map(({ grid }) => grid.length));
  const cellAt = (x: number, y: number): Cell =>
    items[Math.floor(y / height) * PIECES_IN_A_LINE + Math.floor(x / width)]?.grid[y % height]
      ?.[x % width] ??
      { role: "void", glyph: " " };
  return Array.from(
    { length: Math.ceil(items.length / PIECES_IN_A_LINE) * height - 1 },
    (_, y) => Array.from({ length: PIECES_IN_A_LINE * width - 1 }, (_, x) => cellAt(x, y)),
  );
}

function puzzleItem(session: Session, shelf: Shelf, puzzle: CopiedPuzzle, title: Text[]): MenuItem {
  const { number, toy, changed } = puzzle, sketch = sketchOf(puzzle);
  const label = number ? message("toy.number", { number }) : message("toy.noNumber");
  const preview: MenuItem["preview"] = () => ({
    description: boardName(toy),
    scene: pictureOf(shelf, sketch),
  });
  return {
    label,
    detail: localDate(changed),
    badge: session.runtime.progress.isSolved(shelf.game, sketch) ? "solved" : undefined,
    choose: () => new Table(session, shelf, puzzle).open(),
    preview,
    forget: () =>
      choose(session, {
        title: [...title, label],
        items: [
          { label: message("toy.remove.no"), choose() {}, preview },
          { label: message("toy.remove.yes"), choose: () => shelf.remove(puzzle), preview },
        ],
      }),
  };
}

function pictureOf(shelf: Shelf, sketch: Sketch): Scene {
  return previewOf(sceneOf(shelf, sketch));
}

function sceneOf({ game, toy }: Shelf, sketch: Sketch): Scene {
  return game.view(toy.stateOf(sketch), { line: "" });
}
