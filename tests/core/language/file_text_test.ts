import { assertStringIncludes } from "@std/assert";
import { App, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith } from "../../support/folder.ts";

const LEVEL =
  `${CORRIDOR}Title: T [[undo]] {x}\nAuthor: A [[undo]] {x}\nDescription: Press [[undo]].\n`;

Deno.test("a title, a password and a path are printed as they are", async () => {
  const file = fileWith(LEVEL);
  const cases = [
    [["levels", "sokoban", file], "T [[undo]] {x}"],
    [["solve", "sokoban", file], "T [[undo]] {x}"],
    [["sokoban", file], "T [[undo]] {x}"],
    [["sokoban", file, "--password", "[[undo]]"], "[[undo]]"],
    [["levels", "sokoban", "[[undo]] {x}.sok"], "[[undo]] {x}.sok"],
    [["plugin", "check", fileWith(LEVEL, "[[undo]].sok")], "[[undo]].sok"],
  ] as const;
  for (const [args, text] of cases) {
    const { out, err } = await piped([...args]);
    assertStringIncludes(out + err, text);
  }
});

Deno.test("on the screen a description names a key, and a title does not", async () => {
  await using app = await App.start(["sokoban", fileWith(LEVEL)]);
  for (const text of ["T [[undo]] {x}", "Press u."]) app.screen.find(text);
});
