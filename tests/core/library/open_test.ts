import { assertEquals, assertRejects } from "@std/assert";
import { type Game, InputError, type LevelFile, LIMITS } from "../../../core/api/mod.ts";
import { findFile, openLevelFile } from "../../../core/library/level_file.ts";
import { openCollection } from "../../../core/library/read_path.ts";

/** Each line that starts with `=` is a level, and `=bad` an invalid one. */
const game = {
  defaultFile: "task.txt",
  async read(file: LevelFile) {
    const rows = file.text.split("\n").filter((line) => line.startsWith("="));
    if (file.name.toLowerCase() === "task.txt" && rows[0] !== "=bad") await file.sibling("key.txt");
    const problem = { cause: { key: "bad" }, line: 1 };
    return { levels: rows.map((row) => ({ board: [row], ...row === "=bad" && { problem } })) };
  },
} as unknown as Game;

function inFolder(
  name: string,
  files: Record<string, string | Uint8Array>,
  check: (folder: string) => Promise<void>,
) {
  Deno.test(name, async () => {
    const folder = await Deno.makeTempDir({ prefix: "pályák és " });
    try {
      for (const [file, content] of Object.entries(files)) {
        await Deno.writeFile(
          `${folder}/${file}`,
          typeof content === "string" ? utf8(content) : content,
        );
      }
      await check(folder);
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
}

function utf8(text: string) {
  return new TextEncoder().encode(text);
}

function utf16(text: string) {
  return new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);
}

async function gzip(text: string) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function rows(path: string) {
  return (await openCollection(game, path)).levels.map(({ board }) => board[0]);
}

const TEXT = "ő\n\n=a\n".repeat(3000);
const SAVED = {
  crlf: TEXT.replaceAll("\n", "\r\n"),
  crcrlf: TEXT.replaceAll("\n", "\r\r\n"),
  cr: TEXT.replaceAll("\n", "\r"),
  bom: `\ufeff${TEXT}`,
  utf16: utf16(TEXT),
  packed: await gzip(TEXT),
};

inFolder("a file reads the same however it was saved", SAVED, async (folder) => {
  for (const name in SAVED) assertEquals((await openLevelFile(`${folder}/${name}`)).text, TEXT);
});

inFolder(
  "an old encoding costs no level",
  { old: Uint8Array.of(0xa9, 10, 61, 97) },
  async (folder) => {
    assertEquals(await rows(`${folder}/old`), ["=a"]);
  },
);

const BAD = {
  emptyFile: " \r\n",
  binaryFile: Uint8Array.of(137, 80, 78, 71, 0, 0),
  badZip: Uint8Array.of(80, 75, 3, 4, 0, 0),
  badGzip: SAVED.packed.slice(0, 30),
  fileTooBig: await gzip("=".repeat(LIMITS.fileBytes + 1)),
  noLevels: "Dear diary",
  tooManyLevels: "=\n".repeat(LIMITS.levels + 1),
};

inFolder("each kind of bad file is named with its cause", BAD, async (folder) => {
  for (const name of [...Object.keys(BAD), "fileNotFound"]) {
    const error = await assertRejects(() => rows(`${folder}/${name}`), InputError, name);
    assertEquals((error as InputError).problem.file?.endsWith(name), true);
  }
});

inFolder(
  "the file gives its name to the title and to problems",
  { "a.txt": "=bad" },
  async (folder) => {
    const { title, levels } = await openCollection(game, `${folder}/a.txt`);
    assertEquals([title, levels[0].problem?.file], ["a.txt", "a.txt"]);
  },
);

inFolder("neighbours are found in any letter case", { a: "=a", "KEY.TXT": "k" }, async (folder) => {
  const file = await openLevelFile(`${folder}/a`);
  assertEquals((await file.sibling("key.txt"))?.text, "k");
  assertEquals(await file.sibling("other.txt"), undefined);
  assertEquals(await findFile(folder, "Key.txt"), `${folder}/KEY.TXT`);
  assertEquals(await findFile(`${folder}/missing`, "a"), undefined);
});

inFolder(
  "a folder is read in natural order, and only a damaged file is worth a warning",
  {
    "s.10": "=c",
    "s.2": "=a\n=b",
    README: "Hello",
    icon: BAD.binaryFile,
    ".old": "=x",
    z: BAD.badGzip,
  },
  async (folder) => {
    const { levels, warnings } = await openCollection(game, folder);
    assertEquals(levels.map(({ title, board }) => `${title}${board}`), [
      "s.2 1=a",
      "s.2 2=b",
      "s.10=c",
    ]);
    assertEquals(warnings?.map(({ cause }) => cause.key), ["error.badGzip"]);
  },
);

inFolder(
  "a companion is no level",
  { "TASK.TXT": "=a", "Key.txt": "=b", more: "=c" },
  async (folder) => {
    assertEquals(await rows(folder), ["=c", "=a"]);
  },
);

inFolder(
  "nor is it beside a faulty default file",
  { "task.txt": "=bad", "key.txt": "=bad" },
  async (folder) => {
    assertEquals(await rows(folder), ["=bad"]);
  },
);

inFolder("a folder without levels is an error", { README: "Hello" }, async (folder) => {
  await assertRejects(() => rows(folder), InputError, "noLevels");
});
