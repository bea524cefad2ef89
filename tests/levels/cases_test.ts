// Files as people really keep them. Each stands for a kind, and the tables below vary it.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { openLevelFile } from "../../core/library/level_file.ts";
import { zipOf } from "../../core/library/zip.ts";
import { readCollection } from "../../games/sokoban/formats/read.ts";
import { App, jsonLines, piped } from "../support/app.ts";
import { fileWith, folderWith } from "../support/folder.ts";

const CASES = new URL("./cases/", import.meta.url).pathname;
const rowsOf = (name: string) =>
  Deno.readTextFileSync(`${CASES}right-${name}`).trimEnd().split("\n");
const [A, B, QA, QB] = ["A.xsb", "B.xsb", "QA.txt", "QB.txt"].map(rowsOf);
const IQ = ["JJJLLLLTTTN", "PPJFUULSTNN", "PPFFFUSS.N.", "PCFYUUS..N.", "CCYYYY....."];

async function listed(game: string, path: string, ...flags: string[]) {
  const { out, err } = await piped(["levels", game, path, "--json", ...flags]);
  const levels = jsonLines(out);
  return { levels, err, boards: levels.map(({ board, errorKey }) => errorKey ?? board) };
}

const NAMED = "sokoban.error.unknownCell";

Deno.test("each file gives its boards", async () => {
  const cases: Record<string, unknown[]> = {
    "forum-code.txt": [A],
    "doctype.html": [A],
    "fences.md": [A, B],
    "rule-between.txt": [A, B],
    "double-spaced.txt": [A],
    "spaced-cells.txt": [B],
    "PXO.txt": [A],
    "X-walls.txt": [A],
    "digits.txt": [NAMED],
    "B-and-amp.txt": [NAMED],
    "one-level.zip": [A],
    "two-members.xsb.gz": [["######", "#@ $.#", "######"], ["######", "#@$ .#", "######"]],
    "qpuzzler-zeros.txt": [QA],
    "qpuzzler-spaces.txt": [QB],
    "qpuzzler-rows.json": [QA],
    "qpuzzler-frame.txt": [QA],
    "qpuzzler-colour-letters.txt": [QA],
    "qpuzzler-iq-own-letters.txt": [IQ],
    "qpuzzler-iq-no-pieces-line.txt": [IQ],
  };
  for (const [name, boards] of Object.entries(cases)) {
    assertEquals(
      (await listed(name.startsWith("qp") ? "qpuzzler" : "sokoban", CASES + name)).boards,
      boards,
      name,
    );
  }
  assertEquals((await listed("sokoban", `${CASES}fences.md`)).levels.map(({ title }) => title), [
    "Porch",
    "Cellar",
  ]);
  assertMatch(
    (await listed("sokoban", `${CASES}digits.txt`)).levels[0].error,
    /line 1: .*# wall, @ player/,
  );
  assertMatch((await piped(["levels", "sokoban", `${CASES}collection-de.txt`])).out, /^Attic/);
  const german = await readCollection(await openLevelFile(`${CASES}collection-de.txt`));
  assertEquals(german.translations, { de: { title: "Dachboden" } });
});

Deno.test("a Sokoban board in any dress reads rightly or is named, and keeps its place", async () => {
  const each = (change: (row: string, y: number) => string) => A.map(change).join("\n");
  const spelt = (alphabet: string[]) =>
    each((row) => row.replace(/./g, (cell) => alphabet["# @$.".indexOf(cell)]));
  const cases: [string, unknown][] = [
    [`Look: [CODE=text]${A.join("\n")}[/CODE] nice`, A],
    [`[quote="x"][font=Courier]${A.join("\n")}[/font][/quote]`, A],
    [`~~~\n${A.join("\n")}\n~~~`, A],
    [each((row) => `\`${row}\``), A],
    [each((row) => `    "${row}",`), A],
    [A.join("\n\n"), A],
    [each((row) => [...row].join(" ")), A],
    [each((row) => [...row].join("\t").replaceAll(" ", "")), A],
    [spelt([..."#.PXO"]), A],
    [spelt([..."W SCG"]), NAMED],
    [spelt([..."10234"]), NAMED],
    [spelt([..."# &=o"]), NAMED],
    [spelt(["🧱", " ", "🙂", "📦", "🎯"]), NAMED],
    [each((row, y) => y === 0 ? `here it is: ${row}` : row), NAMED],
  ];
  for (const [text, board] of cases) {
    const path = fileWith(`One\n\n${B.join("\n")}\n\nTwo\n\n${text}\n\nThree\n\n${B.join("\n")}\n`);
    assertEquals((await listed("sokoban", path)).boards, [B, board, B], text);
  }
  const page = `<html><head><style>#a{}</style></head><p>${
    A.map((row) => row.replaceAll(" ", "&nbsp;")).join("<br>\n")
  }</p></html>`;
  assertEquals((await listed("sokoban", fileWith(page))).boards, [A]);
});

Deno.test("a Q-Puzzler board in any dress reads rightly, and keeps its place", async () => {
  const each = (change: (row: string) => string) => QA.map(change).join("\n");
  const rule = "+-----------+";
  for (
    const text of [
      ...[..."-_0*#x"].map((mark) => each((row) => row.replaceAll(".", mark))),
      ...[",", ";", "\t", "|"].map((separator) => each((row) => [...row].join(separator))),
      each((row) => `| ${[...row.replaceAll(".", " ")].join(" | ")} |`),
      each((row) => [...row].join(",").replaceAll(".", "")),
      each((row) => row.replaceAll(".", "0")).replace("\n", "\n  \n"),
      `${rule}\n${each((row) => `|${row}|`)}\n${rule}`,
      each((row) => row.replace(/[A-L]/g, (letter) => "ZYXWVUTSRQPN"[letter.charCodeAt(0) - 65])),
    ]
  ) {
    const path = fileWith(`${QB.join("\n")}\n\n${text}\n\n${QB.join("\n")}\n`);
    assertEquals((await listed("qpuzzler", path)).boards, [QB, QA, QB], text);
  }
});

Deno.test("levels.dat with a header, the password second, or saved by a spreadsheet", async () => {
  const passwords = async (path: string) =>
    (await readCollection(await openLevelFile(path))).levels.map(({ password }) => password);
  assertEquals(await passwords(`${CASES}password-second.dat`), ["otter", "badger"]);
  assertEquals(await passwords(`${CASES}tabs.dat`), ["plum"]);
  const map = "6#|#@-$.#|6#";
  assertEquals(await passwords(fileWith(`név;jelszó;leírás;pálya\nA;alma;rövid;${map}`)), ["alma"]);
  assertEquals(
    await passwords(fileWith(`sep=,\nname,description,password,level\nA,"one, two",plum,${map}`)),
    ["plum"],
  );
  assertEquals(await passwords(fileWith(`A;Easy;open sesame;${map}`)), ["open sesame"]);
});

Deno.test("a declared encoding is honoured, any other is asked for once, and then remembered", async () => {
  const [declared] = (await listed("sokoban", `${CASES}latin1-declared.slc`)).levels;
  assertEquals([declared.title, declared.author], ["Entrée", "Zoé"]);
  const dat = `${CASES}cp1250-levels.dat`, home = folderWith();
  assertEquals((await listed("sokoban", dat)).err.match(/--encoding/g)?.length, 1);
  assertEquals(
    (await listed("sokoban", `${CASES}cp1252-nbsp.txt`, "--encoding", "windows-1252")).boards,
    [B],
  );
  assertEquals((await piped(["levels", "sokoban", dat, "--encoding", "klingon"])).code, 2);
  await piped(["sokoban", dat, "--encoding", "windows-1250"], "", { home });
  assertMatch((await piped(["sokoban", dat, "--password", "kľúč"], "", { home })).out, /Druhá/);
});

Deno.test("a zip opens as its collections, within the limit of a file", async () => {
  const bytes = (...boards: string[][]) =>
    new TextEncoder().encode(boards.map((rows) => rows.join("\n")).join("\n\n"));
  const zip = await zipOf({
    "x/set.sok": bytes(A, B),
    "x/mini_1.xsb": bytes(A),
    "x/mini_2.xsb": bytes(B),
    "__MACOSX/x/a": bytes(A),
  });
  const path = fileWith(zip, "all.zip");
  assertEquals((await listed("sokoban", path)).levels.map(({ pack }) => pack), [
    "x/mini",
    "x/mini",
    "x/set.sok",
    "x/set.sok",
  ]);
  await using app = await App.start(["sokoban", path]);
  assert(app.screen.find("x/mini").y < app.screen.find("set.sok").y);
  const bomb = fileWith(await zipOf({ "a.sok": new Uint8Array(17 << 20) }), "bomb.zip");
  assertMatch((await piped(["levels", "sokoban", bomb])).err, /limit is 16 MB/);
});
