import { assert, assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import { gunzipSync, gzipSync } from "node:zlib";
import { seededRandom } from "../../../core/api/mod.ts";
import { piped } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";

/** A file is its head, its levels and its foot. A level is made of a title and a row to edit. */
const FORMATS = [
  {
    name: "a.sok",
    head: "Collection: Café\nAuthor:  Ann\n\n",
    level: (title, row) =>
      `${title}\n\n#######\n${row}\n#######\nAuthor:   Zoé\nMood: calm\nPar: 3 moves\n\nSolution\nrRR\nAuthor: Bob\n\n`,
    foot: "Copyright 2001 Ann. Copy it freely.\n",
  },
  {
    name: "a.xsb",
    head: "; Café  set\n\n",
    level: (title, row) => `; ${title}\n\n#######  \n${row}\n#######\n\n\n`,
    foot: "",
  },
  {
    name: "a.txt",
    head: "",
    level: (title, row) =>
      `#######\n${row}\n#######\nTitle:  ${title}\nComment:\n é\nComment-End:\n\n`,
    foot: "",
    floor: "-",
  },
  {
    name: "a.rle",
    head: "",
    level: (title, row) => `${title}\n7#|${row}|7#\n\n`,
    foot: "",
    floor: "-",
  },
  {
    name: "a.dat",
    head: "",
    level: (title, row) => `${title};  café ;pw${title.length};7#|${row}|7#\n`,
    foot: "",
    floor: "-",
  },
  {
    name: "a.slc",
    head: "<SokobanLevels><!-- café -->\n<LevelCollection>\n",
    level: (title, row) =>
      `\t<Level Id='${title}' Mood="calm">\n<!-- mine -->\n<L>#######</L>\n<L>${row}</L>\n<L>#######</L>\n</Level>\n`,
    foot: "</LevelCollection></SokobanLevels>\n<!-- Copy it freely. -->\n",
  },
  {
    name: "a.txt",
    game: "qpuzzler",
    head: "Format: 1\nPieces: AA BBB\n\n",
    level: (title, row) => `; ${title.length} from the café\nTitle: ${title}\n${row}\n\n`,
    foot: "; Copy it freely.\n",
  },
  {
    name: "b.txt",
    game: "qpuzzler",
    head: "Pieces: AA BBB\n\n",
    level: (title, row) => `${title}\n${[...row.toLowerCase()].join(" ")}\n\n`,
    foot: "",
  },
] satisfies {
  level: (title: string, row: string) => string;
  [other: string]: unknown;
}[];

const latin1 = (text: string) => Buffer.from(text, "latin1");
const ENCODINGS = [
  { encode: (text: string) => Buffer.from(text) },
  { encode: (text: string) => Buffer.from(`\ufeff${text}`) },
  { encode: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le") },
  { encode: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16() },
  { encode: latin1 },
  { encode: latin1, flags: ["--encoding", "windows-1250"] },
];
const LINE_ENDS = [["\n"], ["\r\n"], ["\r"], ["\r\n", "\n", "\r\n"]];
const TITLES = ["Porch", "Entrée", "Back room", "Cellar", "Top floor", "Shed", "Yard"];

for (const { name, game = "sokoban", head, level, foot, floor = " " } of FORMATS) {
  Deno.test(`${game}, ${name}: a save changes the edited line and no other byte`, async () => {
    const below = seededRandom(game + name);
    const [row, newRow] = game === "sokoban" ? ["#@ $ .#", "#@$  .#"] : ["..BBB", "AA..."];
    for (const [turn, { encode, flags = [] }] of ENCODINGS.entries()) {
      const ends = LINE_ENDS[(turn + name.charCodeAt(2)) % LINE_ENDS.length];
      const isGzip = below(3) === 0, isCut = below(3) === 0;
      const levels = TITLES.slice(0, 2 + below(6)).map((title) => ({ title, row }));
      const bytes = () => {
        const parts = levels.map(({ title, row }) => level(title, row.replaceAll(" ", floor)));
        const text = head + parts.join("") + foot;
        let line = 0;
        return encode(
          (isCut ? text.trimEnd() : text).replace(/\n/g, () => ends[line++ % ends.length]),
        );
      };
      const first = isGzip ? gzipSync(bytes(), { level: 1 }) : bytes();
      const path = fileWith(first, isGzip ? `${name}.gz` : name), place = below(levels.length);
      const check = async (...lines: string[]) => {
        const args = ["edit", game, path, "--level", `${place + 1}`, ...flags];
        const { code, out } = await piped(args, `${lines.join("\n")}\nsave\n`);
        const saved = Deno.readFileSync(path),
          plain = Buffer.from(isGzip ? gunzipSync(saved) : saved);
        assertEquals(code, 0, out);
        assertEquals(plain.toString("latin1"), bytes().toString("latin1"), `${turn}: ${lines}`);
      };
      await check();
      assert(first.equals(Deno.readFileSync(path)));
      const title = "Z".padEnd(levels[place].title.length, "z");
      const [change, lines] = turn % 2
        ? [{ title }, ["details", "title", title, "back"]]
        : [{ row: newRow }, [`row ${game === "sokoban" ? 2 : 1} ${newRow.replaceAll(" ", "-")}`]];
      Object.assign(levels[place], change);
      await check(...lines);
    }
  });
}
