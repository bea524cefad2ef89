import { assertEquals, assertRejects } from "@std/assert";
import { InputError } from "../../../../core/api/mod.ts";
import { boards, faults, ONE, read, titles, TWO } from "./reading.ts";

const HEAD = '<?xml version="1.0" encoding="ISO-8859-1"?>';

function level(id: string, rows: string[]) {
  return [`<Level Id="${id}">`, ...rows.map((row) => `<L>${row}</L>`), "</Level>"];
}

function file(...lines: string[][]) {
  return [
    HEAD,
    "<SokobanLevels><LevelCollection>",
    ...lines.flat(),
    "</LevelCollection></SokobanLevels>",
  ];
}

Deno.test("the header, and levels with their spaces", async () => {
  const { levels, lines: _, ...credits } = await read(
    [HEAD, '<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">', "<SokobanLevels>"],
    ["<Title>Nuts &amp; bolts</Title>", "<Description>", "  Small.", "</Description>"],
    ["<Email>a@example.org</Email>", '<LevelCollection Copyright="X">'],
    level("007", ["  ###", ...ONE, ""]),
    "</LevelCollection></SokobanLevels>",
  );
  assertEquals(credits, {
    title: "Nuts & bolts",
    author: "X",
    description: "Small.",
    notes: "Email: a@example.org",
  });
  assertEquals([levels[0].title, levels[0].board], ["007", ["  ###", ...ONE]]);
});

Deno.test("comments, CDATA, references and a bare ampersand", async () => {
  const rows = ["<![CDATA[#####]]>", "&#35;@$.<!-- goal -->#", "#####"];
  assertEquals(await boards(file(level("A", rows))), [ONE]);
  assertEquals(await titles(file(level("A & &#233;&#27;[31m", ONE))), ["A & é"]);
});

Deno.test("a bad level is listed with its line", async () => {
  const lines = file(
    level("A", ["#@@$.#"]),
    level("B", []),
    level("C", ["#", "#?#"]),
    level("D", TWO),
  );
  assertEquals(await faults(lines), ["manyPlayers:3", "noPlayer:6", "unknownCell:10", undefined]);
});

Deno.test("a file that is cut short keeps its whole levels and says so", async () => {
  const lines = file(level("A", ONE), level("B", TWO));
  assertEquals(await faults(lines.slice(0, -3)), [undefined, "xmlCutOff:8"]);
  assertEquals((await read(lines.slice(0, 7))).warnings?.[0].cause.key, "sokoban.error.xmlCutOff");
  assertEquals((await read(lines)).warnings, undefined);
});

Deno.test("declared entities and deep nesting are refused", async () => {
  for (const entity of ['a "&b;&b;"', 'a SYSTEM "other.txt"']) {
    const lines = [HEAD, `<!DOCTYPE x [<!ENTITY ${entity}>]>`, ...level("&a;", ONE)];
    await assertRejects(() => read(lines), InputError, "xmlEntities");
  }
  await assertRejects(() => read(HEAD, "<L>".repeat(1000)), InputError, "xmlTooDeep");
});

Deno.test("a title that looks like a tag does not make a file XML", async () => {
  assertEquals(await titles("<Level 1>", ONE), ["<Level 1>"]);
});
