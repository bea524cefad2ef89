import { assertEquals } from "@std/assert";
import { piped } from "../support/app.ts";
import { folderWith } from "../support/folder.ts";
import { Pty, ptyTest } from "../support/pty.ts";
import { KEY, mouse } from "../support/screen.ts";

const WAYS = [
  {
    game: "sokoban",
    drawing: "######\r#@ $.#\r######",
    verdict: "1 push",
    solution: KEY.right.repeat(2),
  },
  {
    game: "qpuzzler",
    drawing: `\r\x1b[17~${
      ["DDDDEGGGLCC", "IDIEEGBLLLC", "IIIEHGBBLFC", "..AEHHBBFFC", "..AAAHHJJJJ"].join("\r")
    }`,
    verdict: "depth 0",
    solution: "K O a4\r",
  },
];

for (const { game, drawing, verdict, solution } of WAYS) {
  ptyTest(
    `a level of ${game} is drawn, tried, saved, zipped, installed elsewhere and won`,
    async () => {
      const cwd = folderWith(), home = folderWith();
      await using editor = new Pty(["edit", game], { cwd });
      const steps = [
        ["", "New level"],
        [drawing, verdict],
        [`\x14${solution}`, "Enter editor"],
        ["\r\x13", "File:"],
        ["\r", "Saved: my-levels"],
        ["\x1bOQ", "plugin zip"],
      ];
      for (const [keys, answer] of steps) {
        editor.type(keys);
        await editor.see(answer);
      }
      editor.type(mouse("click", await editor.see("plugin zip")));
      await editor.see("my-levels.zip");
      editor.type("\r");
      await editor.see("checked and ready");
      assertEquals((await piped(["plugin", "add", `${cwd}/my-levels.zip`], "", { home })).code, 0);
      await using player = new Pty([game, "my-levels"], { home });
      await player.see("STEPS 0");
      player.type(solution);
      await player.see("SOLVED");
    },
  );
}
