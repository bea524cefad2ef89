// This decides which sprites stand for a cell. A sprite's name holds all that its painter is told.

import type { BoardPart, Cell, Mark, Point, Scene } from "../../../../core/api/mod.ts";
import { wholeBoard } from "../../ansi/board.ts";
import { type Bead, beadShape, paintBead, paintDent, paintGhost, paintTray } from "./beads.ts";
import { overlay, type Size, type Sprite, type Studio } from "./bitmap.ts";
import { Brush } from "./brush.ts";
import { inkOn, lit, mix } from "./color.ts";
import { lettering } from "./font.ts";
import { paintKeeper } from "./keeper.ts";
import { markColor, paintMark, paintText } from "./marks.ts";
import { touching } from "./pile.ts";
import { colorOfLook, paintLamp, paintPlate, type Reading, readLook } from "./plates.ts";
import { hasTile, paintSkinFigure, paintSkinGround, paintSkinWall } from "./skin.ts";
import {
  AROUND,
  paintCrate,
  paintFloor,
  paintGoal,
  paintHatching,
  paintWall,
  SHADING,
} from "./warehouse.ts";

/** The layers of one cell, from the bottom up. All have one size. */
export interface Tile {
  /** It is opaque, and stays the same while boxes and the keeper move over it. */
  readonly ground: Sprite;
  /** What stands on the ground. It may be drawn shifted, for a glide. */
  readonly figure?: Sprite;
  /** The marks on the cell. */
  readonly mark?: Sprite;
}

type CellAt = (x: number, y: number) => Cell | undefined;

/** This stands in where a game has left a row short. */
const VOID: Cell = { role: "void", glyph: " " };
const PLAIN: Reading = { look: {}, signs: "", isRedrawn: false };
const FLAT_ROLES = new Set(["void", "floor", "goal", "slot", "off"]);
const GOAL_ROLES = new Set(["goal", "boxOnGoal", "playerOnGoal"]);
const TRAY_ROLES = new Set(["slot", "bead", "fixedBead"]);
const SIDES = AROUND.slice(0, 4);

export function isBead(cell?: Cell): boolean {
  return cell?.role === "bead" || cell?.role === "fixedBead";
}

/** One grid of a scene at one size. Places count from the corner of its part. */
export class GridArt {
  readonly #studio: Studio;
  readonly #scene: Scene;
  readonly #size: Size;
  readonly #part: BoardPart;
  readonly #marks = new Map<number, Mark[]>();
  /** For each bead that has been asked about, whether it is the one of its piece with the letter. */
  readonly #lettered = { board: new Map<number, boolean>(), ghosts: new Map<number, boolean>() };
  /** Games reuse their cell objects, so most ground is found here without building a name. */
  readonly #grounds = new Map<Cell, Sprite[]>();
  /** Whether the grid lies in a tray, which wants its `rim` drawn around it. */
  readonly hasRim: boolean;

  constructor(studio: Studio, scene: Scene, size: Size, part = wholeBoard(scene)) {
    this.#studio = studio;
    this.#scene = scene;
    this.#size = size;
    this.#part = part;
    for (const mark of scene.marks ?? []) {
      const index = this.#index(mark.x - part.x, mark.y - part.y);
      if (index >= 0) this.#marks.set(index, [...this.#marks.get(index) ?? [], mark]);
    }
    this.hasRim = !part.clues && !part.dividers &&
      scene.board.every((row) =>
        row.every(({ role }) => role === "void" || TRAY_ROLES.has(role))
      ) &&
      scene.board.some((row) => row.some(({ role }) => role !== "void"));
  }

  tile(x: number, y: number): Tile {
    const cell = this.#cellAt(x, y) ?? VOID, marks = this.#marks.get(this.#index(x, y));
    const ground = this.#keptGround(cell, x, y);
    if (!marks) return { ground, figure: this.figure(cell, x, y) };
    const figure = this.#ghostAt(x, y) ? undefined : this.figure(cell, x, y);
    const layers = marks.flatMap((mark) => [
      mark.cell && mark.cell === this.#ghostAt(x, y) ? this.#ghost(mark, x, y) : undefined,
      this.#mark(mark, x, y),
    ]);
    return { ground, figure, mark: this.#studio.sprites.stack(layers) };
  }

  /**
   * An opaque piece of the ring around the grid, where `x` is -1 or the part's width, or `y` is -1
   * or its height. The top and left pieces carry the part's labels.
   */
  rim(x: number, y: number, thickness: Size): Sprite {
    const { colors, sprites } = this.#studio, part = this.#part;
    const sideX = x < 0 ? -1 : Number(x >= part.width),
      sideY = y < 0 ? -1 : Number(y >= part.height);
    const width = (sideX ? thickness : this.#size).width;
    const height = (sideY ? thickness : this.#size).height;
    const label = (y < 0 ? part.labels?.columns[x] : x < 0 && part.labels?.rows[y]) || "";
    const unit = Math.min(thickness.width, thickness.height);
    return sprites.get(`rim ${sideX} ${sideY} ${unit} ${label}`, { width, height }, (bitmap) => {
      const brush = new Brush(bitmap, unit), far = 99;
      const edge = brush.box(
        sideX < 0 ? brush.left + 0.08 : -far,
        sideY < 0 ? brush.top + 0.04 : -far,
        sideX > 0 ? brush.right - 0.36 : far,
        sideY > 0 ? brush.bottom - 0.42 : far,
        0.58,
      );
      paintTray(brush, colors, edge, 0.26);
      const tall = label.length > 1 && sideX ? 0.36 : 0.42;
      const shape = lettering(label, sideX ? 0.12 : 0, sideY ? 0.08 : 0, tall, 0.17);
      if (label) brush.fill(shape, mix(colors.tray, colors.ink, 0.72));
    });
  }

  /** What would stand at the place if it held this cell. */
  figure(cell: Cell, x: number, y: number): Sprite | undefined {
    const { colors, sprites, theme } = this.#studio, { role, text = "" } = cell;
    if (
      cell.look === undefined && !text && role !== "off" &&
      (FLAT_ROLES.has(role) || role === "wall")
    ) {
      return undefined;
    }
    if (isBead(cell)) {
      const bead = this.#bead(cell, x, y, "board");
      return this.#sprite(`bead ${nameOf(bead)}`, (brush) => paintBead(brush, colors, bead));
    }
    const { look, signs, isRedrawn } = this.#reading(cell), words = text || signs;
    const isFlat = look.body ? look.body === "flat" : FLAT_ROLES.has(role);
    const isKeeper = role === "player" || role === "playerOnGoal";
    // The keeper does not change clothes on a goal, whose corners stay in sight around him.
    const color = colorOfLook(colors, isKeeper ? { ...cell, role: "player" } : cell, look, isFlat);
    const isPlate = !isFlat && (isRedrawn || FLAT_ROLES.has(role));
    if (!words && !isPlate && (role === "wall" || FLAT_ROLES.has(role) && role !== "off")) {
      return undefined;
    }
    const name = `${role} ${cell.facing} ${color} ${isFlat} ${isRedrawn} ${words}`;
    return sprites.get(name, this.#size, (bitmap) => {
      const brush = new Brush(bitmap), isBox = role === "box" || role === "boxOnGoal";
      const skin = (isBox || isKeeper) && !isRedrawn && theme.skin?.();
      if (skin) paintSkinFigure(bitmap, skin, cell);
      else if (isPlate || isBox && words) paintPlate(brush, color);
      // A word beside the board has its cell to itself.
      else if (role === "void") return paintText(brush, words, color, 0.58);
      else if (isRedrawn) return paintText(brush, words, color);
      else if (isBox) paintCrate(brush, colors, color, role === "boxOnGoal");
      else if (isKeeper) paintKeeper(brush, colors, color, cell.facing);
      else if (role === "on" || role === "off") paintLamp(brush, colors, color, role === "on");
      paintText(brush, words, isFlat ? color : inkOn(color));
    });
  }

  #keptGround(cell: Cell, x: number, y: number): Sprite {
    if (cell.role === "wall") return this.#ground(cell, x, y);
    const isWall = (x: number, y: number): number => Number(this.#cellAt(x, y)?.role === "wall");
    const kind = (x + y) % 2 + 2 * isWall(x - 1, y) + 4 * isWall(x, y - 1) +
      8 * isWall(x - 1, y - 1);
    if (!this.#grounds.has(cell)) this.#grounds.set(cell, []);
    return this.#grounds.get(cell)![kind] ??= this.#ground(cell, x, y);
  }

  #ground(cell: Cell, x: number, y: number): Sprite {
    const { colors, theme } = this.#studio, { role } = cell;
    const { look, isRedrawn } = this.#reading(cell);
    if (role === "void") {
      const color = this.hasRim ? colors.tray : colors.page;
      return this.#sprite(`flat ${color}`, (brush) => brush.clear(color));
    }
    if (this.hasRim && (isBead(cell) || !isRedrawn && !cell.text)) {
      return this.#sprite("dent", (brush) => paintDent(brush, colors));
    }
    const walls = this.#around(x, y, (other) => other?.role === "wall");
    if (role === "wall" && !isRedrawn) return this.#wall(cell, x, y, walls);
    const isGoal = GOAL_ROLES.has(role), isDead = cell.look === "dead";
    const base = look.ground ? mix(colors.floor, colors.body(look.ground), 0.5) : colors.floor;
    // What another game writes or draws on its floor might not show on a skin.
    const isSkinned = theme.skin !== undefined && hasTile(role) && !cell.text && !isRedrawn;
    // A faint chequer lets a player count the squares.
    const color = (x + y) % 2 && !isSkinned ? lit(base, colors.isDark ? 0.018 : -0.025) : base;
    const shading = isSkinned ? 0 : walls & SHADING;
    return this.#sprite(`floor ${color} ${shading} ${isGoal} ${isDead} ${isSkinned}`, (brush) => {
      const skin = isSkinned && theme.skin!();
      paintFloor(brush, colors, color, shading);
      if (skin) paintSkinGround(brush.bitmap, skin, isGoal);
      else if (isGoal) paintGoal(brush, colors.line("goal"));
      if (isDead) paintHatching(brush, colors.line("off"));
    });
  }

  #wall(cell: Cell, x: number, y: number, walls: number): Sprite {
    const { colors, theme } = this.#studio;
    const color = colorOfLook(colors, cell, this.#reading(cell).look, false);
    const inside = this.#around(x, y, (other) => other !== undefined && other.role !== "void");
    let open = ~walls & 255, floors = 0;
    for (let side = 0; side < 4; side++) {
      const pair = 1 << side | 1 << (side + 1) % 4, corner = 16 << side;
      if ((open & pair) === pair && inside & pair) floors |= corner;
      // A corner beside an open side changes nothing, so it need not make another sprite.
      if (open & pair) open &= ~corner;
    }
    return this.#sprite(`wall ${color} ${open} ${floors}`, (brush) => {
      const skin = theme.skin?.();
      if (!skin) return paintWall(brush, colors, color, open, floors);
      brush.clear(colors.page);
      paintSkinWall(brush.bitmap, skin, ~open);
    });
  }

  #ghost({ cell, kind }: Mark, x: number, y: number): Sprite {
    const { colors } = this.#studio;
    if (isBead(cell)) {
      const bead = this.#bead(cell!, x, y, "ghosts");
      const edge = kind === "ghost" ? undefined : markColor(colors, kind);
      return this.#sprite(
        `ghost ${kind} ${nameOf(bead)}`,
        (brush) => paintGhost(brush, colors, bead, edge),
      );
    }
    const real = this.figure(cell!, x, y) ?? this.#ground(cell!, x, y);
    return this.#sprite(`ghost ${real.key}`, ({ bitmap }) => {
      const { data } = overlay(bitmap, real.bitmap());
      for (let i = 3; i < data.length; i += 4) data[i] *= 0.55;
    });
  }

  #mark(mark: Mark, x: number, y: number): Sprite {
    const cell = mark.cell ?? this.#cellAt(x, y) ?? VOID, { kind, direction, text } = mark;
    const isRound = isBead(cell) || this.hasRim && cell.role === "slot";
    const isTaken = cell.text !== undefined || !FLAT_ROLES.has(cell.role) || cell.role === "goal";
    const isAlike = (dx: number, dy: number): boolean =>
      this.#cellAt(x + dx, y + dy)?.glyph === cell.glyph &&
      this.#marks.get(this.#index(x + dx, y + dy))?.some((other) => other.kind === kind) === true;
    const links = isBead(cell) ? setOf(SIDES, isAlike) : 0;
    const name = `mark ${kind} ${direction} ${!mark.cell} ${isRound} ${links} ${isTaken} ${text}`;
    return this.#sprite(name, (brush) => {
      const round = isRound ? beadShape(links) : undefined;
      paintMark(brush, this.#studio.colors, mark, { round, isTaken });
    });
  }

  #bead(cell: Cell, x: number, y: number, layer: "board" | "ghosts"): Bead {
    const at = layer === "board" ? this.#cellAt : this.#ghostAt;
    const isOwn = (x: number, y: number): boolean => {
      const other = at(x, y);
      return isBead(other) && other!.glyph === cell.glyph;
    };
    const lettered = this.#lettered[layer];
    if (!lettered.has(this.#index(x, y))) {
      const piece = this.#pieceAt({ x, y }, isOwn), middle = middleOf(piece);
      for (const bead of piece) lettered.set(this.#index(bead.x, bead.y), bead === middle);
    }
    const { look, signs } = this.#reading(cell);
    const letter = lettered.get(this.#index(x, y)) ? cell.glyph : "";
    return {
      color: colorOfLook(this.#studio.colors, cell, look, false),
      links: setOf(SIDES, (dx, dy) => isOwn(x + dx, y + dy)),
      text: cell.text ??
        (signs || letter + (cell.role === "bead" ? this.#climb(cell, x, y, layer) : "")),
      isFixed: cell.role === "fixedBead",
    };
  }

  /** An arrow to the layers of the pile in which a bead's piece goes on. */
  #climb(cell: Cell, x: number, y: number, layer: "board" | "ghosts"): string {
    const { pile, board, marks = [] } = this.#scene,
      place = { x: x + this.#part.x, y: y + this.#part.y };
    const isAt = (one: Point) => (other: Point) => one.x === other.x && one.y === other.y;
    const ball = pile?.find((ball) => isAt(place)(ball.cell));
    if (!ball) return "";
    const rises = touching(pile!, ball).filter((other) =>
      layer === "board"
        ? board[other.cell.y][other.cell.x].glyph === cell.glyph
        : marks.some((mark) => isAt(other.cell)(mark) && mark.cell?.glyph === cell.glyph)
    ).map(({ centre }) => centre.z - ball.centre.z);
    return [
      "",
      "↑",
      "↓",
      "↕",
    ][Number(rises.some((z) => z > 0.1)) + 2 * Number(rises.some((z) => z < -0.1))];
  }

  #pieceAt(first: Point, isOwn: (x: number, y: number) => boolean): Point[] {
    const found = new Map([[this.#index(first.x, first.y), first]]);
    for (const { x, y } of found.values()) {
      for (const [dx, dy] of SIDES) {
        const index = this.#index(x + dx, y + dy);
        if (isOwn(x + dx, y + dy) && !found.has(index)) found.set(index, { x: x + dx, y: y + dy });
      }
    }
    return [...found.values()];
  }

  #reading(cell: Cell): Reading {
    const isPlain = cell.look === undefined || cell.look === "dead";
    return isPlain ? PLAIN : readLook(cell, this.#scene, this.#studio.theme);
  }

  #around(x: number, y: number, test: (cell?: Cell) => boolean): number {
    return setOf(AROUND, (dx, dy) => test(this.#cellAt(x + dx, y + dy)));
  }

  #sprite(name: string, paint: (brush: Brush) => void): Sprite {
    return this.#studio.sprites.get(name, this.#size, (bitmap) => paint(new Brush(bitmap)));
  }

  /** It is -1 outside the part. */
  #index(x: number, y: number): number {
    const { width, height } = this.#part;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }

  readonly #cellAt: CellAt = (x, y) =>
    this.#index(x, y) < 0 ? undefined : this.#scene.board[this.#part.y + y]?.[this.#part.x + x];

  readonly #ghostAt: CellAt = (x, y) =>
    this.#marks.get(this.#index(x, y))?.findLast(({ cell }) => cell)?.cell;
}

function setOf(
  ways: readonly (readonly [number, number])[],
  has: (dx: number, dy: number) => boolean,
): number {
  let set = 0;
  for (let bit = 0; bit < ways.length; bit++) if (has(ways[bit][0], ways[bit][1])) set |= 1 << bit;
  return set;
}

/** The bead nearest to the piece's centre of gravity, and of several the first in reading order. */
function middleOf(piece: readonly Point[]): Point {
  const sum = piece.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
  const away = ({ x, y }: Point): number =>
    (x * piece.length - sum.x) ** 2 + (y * piece.length - sum.y) ** 2;
  return piece.reduce((best, bead) =>
    (away(bead) - away(best) || bead.y - best.y || bead.x - best.x) < 0 ? bead : best
  );
}

function nameOf({ color, links, isFixed, text }: Bead): string {
  return `${color} ${links} ${isFixed} ${text}`;
}
