import { assert, assertEquals } from "@std/assert";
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
