import { assertEquals, assertNotEquals } from "@std/assert";
import { IntlMessageFormat } from "intl-messageformat";
import { message, type MessagePack, seededRandom } from "../../../core/api/mod.ts";
import { Translator } from "../../../core/language/translator.ts";
import { fc } from "../../support/libraries.ts";

function speaking(language: string, ...packs: MessagePack[]) {
  const translator = new Translator(packs, seededRandom("variants"));
  translator.language = language;
  return translator;
}

Deno.test("no variant comes twice in a row, and all of them come", () => {
  const translator = speaking("en", { id: "en", messages: { joke: ["a", "b", "c"] } });
  const told = Array.from(
    { length: 60 },
    () => translator.translate(translator.vary(message("joke"))),
  );
  told.slice(1).forEach((joke, index) => assertNotEquals(joke, told[index]));
  assertEquals([...new Set(told)].sort(), ["a", "b", "c"]);
});

Deno.test("a missing or broken text falls back through the extended pack to the first", () => {
  const translator = speaking(
    "cs",
    { id: "en", messages: { a: "en a", b: "en b", c: "en c {n}", d: "en d" } },
    { id: "sk", messages: { a: "sk a", c: "sk c {typo}" } },
    { id: "cs", extends: "sk", messages: { d: "cs {broken" } },
  );
  assertEquals(
    ["a", "b", "c", "d", "e"].map((key) => translator.translate(message(key, { n: 1 }))),
    ["sk a", "en b", "en c 1", "en d", "e"],
  );
});

Deno.test("escape codes in a text or a parameter stay text", () => {
  const translator = speaking("en", { id: "en", messages: { hello: "\x1b[1m{name}" } });
  assertEquals(translator.translate(message("hello", { name: "\x9b2J\x07" })), "?[1m?2J?");
});

Deno.test("the short cut for plain slots agrees with the library", async () => {
  const pieces = fc.constantFrom("{n}", "{s}", "'", " ", "#", "x", "<", ">", "{", "}", "$&");
  const values = { n: 1234, s: "{n}'" };
  await fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 6 }), (parts) => {
      const pattern = parts.join("");
      let expected = "key";
      try {
        const format = new IntlMessageFormat(pattern, "en", undefined, { ignoreTag: true });
        expected = String(format.format(values));
      } catch {
        // A pattern that the library refuses shows as its key.
      }
      const translator = speaking("en", { id: "en", messages: { key: pattern } });
      assertEquals(translator.translate(message("key", values)), expected);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("only a pattern and a description name keys, and never what is filled in", async () => {
  const translator = speaking("en", {
    id: "en",
    messages: {
      plain: "{text}",
      keyed: "[[undo]] [{text}] [[undo]]",
      counted: "{n, plural, other {# [[undo]] {text}}}",
    },
  });
  const nameAction = (id: string) => id === "undo" ? "u" : undefined;
  const pieces = fc.constantFrom(
    "[[undo]]",
    "[undo]",
    "[",
    "]",
    "undo",
    "{text}",
    "{n}",
    "'",
    "#",
    "$&",
  );
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 4 }), (parts) => {
      const text = parts.join(""), nested = message("plain", { text });
      for (const value of [text, nested]) {
        const say = (key: string) =>
          translator.translate(message(key, { text: value, n: 2 }), nameAction);
        assertEquals(["plain", "keyed", "counted"].map(say), [
          text,
          `u [${text}] u`,
          `2 u ${text}`,
        ]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  const inner = message("keyed", { text: "[[undo]]" });
  assertEquals(
    translator.translate(message("keyed", { text: inner }), nameAction),
    "u [u [[[undo]]] u] u",
  );
  const level = { title: "[[undo]]", description: "[[undo]]" };
  assertEquals([translator.wording(level).title, translator.describe(level, nameAction)], [
    "[[undo]]",
    "u",
  ]);
});
