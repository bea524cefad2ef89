import { type Message, message } from "../../../core/api/mod.ts";
import { EMPTY, VOID } from "../board.ts";
import { quoted } from "../notation.ts";
import { PIECE_SETS, type Pieces, STANDARD_SET } from "../piece_sets.ts";
import { beadsOf, isConnected, type Shape } from "../shape.ts";

/** The pieces that a board is played with. */
export interface PieceList {
  /** The name of a known set, or `custom`. */
  readonly name: string;
  readonly pieces: Pieces;
  /** What tells it from every other set. */
  readonly identity: string;
  readonly beads: number;
  /** Matches every character that has no place on a board of these pieces. */
  readonly unknownGlyphs: RegExp;
}

const LONGEST_PIECE_SIDE = 8;

export const STANDARD_PIECES: PieceList = listOf(STANDARD_SET, PIECE_SETS.get(STANDARD_SET)!);

/** Reads the value of a `Pieces:` line: the name of a set, or shapes such as `AA/A. BBB`. */
export function parsePieceList(value: string): PieceList | Message {
  const name = value.toLowerCase().replace(/[\s_]+/g, "-");
  const known = PIECE_SETS.get(name);
  if (known) return listOf(name, known);

  const pieces: Record<string, Shape> = {};
  for (const word of value.replace(/ ?\/ ?/g, "/").split(/[ ,]+/)) {
    const shape = word.toUpperCase().split("/");
    const letters = new Set(word.toUpperCase().replace(/[./]/g, ""));
    const [letter] = letters;
    if (letters.size !== 1 || !/^[A-Z]$/.test(letter)) {
      const names = [...PIECE_SETS.keys()].join(", ");
      return message("qpuzzler.error.unknownPieces", { word: quoted(word), names });
    }
    if (letter in pieces) return message("qpuzzler.error.pieceTwice", { piece: letter });
    if (!isWellDrawn(shape)) {
      return message("qpuzzler.error.badPiece", { piece: letter, limit: LONGEST_PIECE_SIDE });
    }
    pieces[letter] = shape;
  }
  const identity = Object.values(pieces).map((shape) => shape.join("/")).join(" ");
  return listOf("custom", pieces, identity);
}

/** A filled-out rectangle without a margin, whose beads hang together. */
function isWellDrawn(shape: Shape): boolean {
  const width = shape[0].length;
  if (Math.max(width, shape.length) > LONGEST_PIECE_SIDE) return false;
  if (shape.some((row) => row.length !== width)) return false;
  const beads = beadsOf(shape);
  return new Set(beads.map(({ x }) => x)).size === width &&
    new Set(beads.map(({ y }) => y)).size === shape.length && isConnected(beads);
}

function listOf(name: string, pieces: Pieces, identity: string = name): PieceList {
  const beads = Object.values(pieces).join("").replace(/[.,]/g, "").length;
  const unknownGlyphs = new RegExp(`[^${Object.keys(pieces).join("")}${EMPTY}${VOID}]`, "g");
  return { name, pieces, identity, beads, unknownGlyphs };
}
