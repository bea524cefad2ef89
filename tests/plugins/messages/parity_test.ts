import { assert, assertEquals } from "@std/assert";
import { codeOf, sourcesIn } from "../../support/import_graph.ts";
import { piped } from "../../support/app.ts";
import { english, hungarian, parameters } from "../../support/catalogs.ts";

Deno.test("both languages have every key", () => {
  assertEquals(Object.keys(hungarian).sort(), Object.keys(english).sort());
});

Deno.test("every variant in both languages has the same parameters", () => {
  for (const key of Object.keys(english)) {
    const [first, ...rest] = [english[key], hungarian[key]].flat().map(parameters);
    for (const other of rest) assertEquals({ key, names: other }, { key, names: first });
  }
});

Deno.test("what a player sees often has three variants or more", () => {
  const often = Object.keys(english).filter((key) =>
    Array.isArray(english[key]) || /\.won$|refusal\.(wall|box)|nothingTo(Un|Re)do/.test(key)
  );
  assert(often.length > 20);
  for (const key of often) {
    for (const catalog of [english, hungarian]) {
      assert(new Set([catalog[key]].flat()).size >= 3, key);
    }
  }
});

Deno.test("every error has a remedy", () => {
  const errors = Object.keys(english).filter((key) => /(^|\.)error\.[^.]+$/.test(key));
  assertEquals(errors.filter((key) => !english[`${key}.remedy`]), []);
});

Deno.test("no key stands in two files, where one text would hide the other", () => {
  const files = [...sourcesIn("plugins/messages/"), ...sourcesIn("games/")]
    .filter((file) => /messages\/en/.test(file));
  const keys = files.flatMap((file) => codeOf(file).match(/^ {2}"[^"]+"(?=:)/gm) ?? []);
  assert(keys.length > 1000);
  assertEquals(keys.filter((key, at) => keys.indexOf(key) !== at), []);
});

Deno.test("in Hungarian a piece is alakzat, and segítség asks for help", async () => {
  const ofPieces = Object.keys(hungarian).filter((key) => key.startsWith("qpuzzler."));
  assertEquals(ofPieces.filter((key) => /\belem/.test(String(hungarian[key]))), []);
  for (const word of ["segítség", "segitseg"]) {
    assert(
      (await piped(["qpuzzler", "--lang", "hu"], `${word}\n`)).out.includes("Minden játékban"),
    );
  }
});
