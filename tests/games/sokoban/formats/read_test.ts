import { assert, assertEquals } from "@std/assert";
import { InputError } from "../../../../core/api/mod.ts";
import { parseMoves } from "../../../../games/sokoban/formats/notation.ts";
import english from "../../../../games/sokoban/messages/en.ts";
import { fc } from "../../../support/libraries.ts";
import { read } from "./reading.ts";

const SCRAPS = [
  ..."#@+$*.-_ \t|()0239;\":>'lurdRpbB\x1b",
  ...["\n", "\n", "\n", "\n\n", "\r", "#####", "#@$.#", "99999", "Title:", "Solution", "//", "::"],
  ...["Comment:", "Comment-End:", "Par: 3", "Title-hu:", "Level 1", "a;b;c;", "&#0;", "<!--"],
  ...["<?xml ?>", '<Level Id="', '">', "<Level>", "</Level>", "<L>", "</L>"],
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...SCRAPS), { maxLength: 60, size: "max" }).map((parts) =>
    parts.join("")
  ),
  fc.string({ unit: "binary" }),
);

Deno.test("any text gives levels or an error that has words", async () => {
  await fc.assert(
    fc.asyncProperty(text, async (input) => {
      const collection = await read(input).catch((error) => {
        assert(error instanceof InputError && error.problem.cause.key in english, error);
      });
      for (const { board, puzzle, problem, title = "" } of collection?.levels ?? []) {
        assert(!puzzle !== !problem);
        assert(!/\p{Cc}/u.test(title));
        if (problem) assert(problem.cause.key in english && problem.line! >= 1);
        else assertEquals(board.filter((row) => /[^#@+$*. ]| $/.test(row)), []);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

Deno.test("any text gives moves or a refusal that has words", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."lurdR0129()* \nx") }), (input) => {
      const moves = parseMoves(input);
      assert("refusal" in moves ? moves.refusal.key in english : /^[lurdR]*$/.test(moves.join("")));
    }),
    { seed: 2, numRuns: 1000 },
  );
});
