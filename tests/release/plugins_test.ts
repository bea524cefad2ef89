import { assertEquals } from "@std/assert";
import {
  assertAmong,
  assertHas,
  emptyFolder,
  fixture,
  jsonLines,
  kirako,
  play,
  terminalTest,
  typeAtTerminal,
} from "./kirako.ts";

const TALLY = ["--plugin", fixture("plugins/tally")];

Deno.test("released plugins pass the check", async () => {
  for (const name of ["attic", "tally"]) {
    const { code, out, err } = await kirako(["plugin", "check", fixture(`plugins/${name}`)]);
    assertEquals(code, 0, out + err);
  }
});

Deno.test("a released data plugin gives its levels, language and theme", async () => {
  const flags = ["--plugin", fixture("plugins/attic"), "--lang", "de", "--theme", "dusk"];
  const [frame] = await play(["sokoban", "attic", ...flags], []);
  assertEquals(frame.board, ["########", "#.$ @$.#", "########"]);
  assertAmong([...frame.title, ...frame.status], { text: "Kistenschieber" }, {
    text: "SCHRITTE 0",
  });
});

Deno.test("a released game's view, moves, commands, warning and hint reach the player", async () => {
  const lines = ["one", "7", "hold tight", "drop", "thrice"];
  const frames = await play(["tally", ...TALLY], lines);
  const boards = "---- x--- x--- x--- x--- xxxx".split(" ");
  assertEquals(frames.slice(0, 6).map(({ board }) => board[0]), boards);
  assertHas(frames[0], {
    labels: { columns: ["1", "2", "3", "4"], rows: ["a"] },
    panel: [{ id: "two", rows: ["BB"] }],
  });
  assertAmong(frames[1].notices, { key: "tally.added", params: { step: 1 }, text: "Added 1." });
  assertAmong(frames[2].notices, { text: "No 7.", tone: "bad" });
  assertAmong(frames[3].marks, { x: 0, y: 0, kind: "ghost" });
  assertEquals([frames[4].marks, frames[5].screen], [[], "won"]);
  assertAmong(frames[5].dialog.lines, { key: "tally.won" });

  const second = ["where", "2+2+2", "undo", "hint move", "hint move", "2+2"];
  const [, where, lost, , shown, played, won] = await play(
    ["tally", "--level", "2", ...TALLY],
    second,
  );
  assertAmong(where.notices, { text: "In tally: To 5" });
  assertAmong(lost.marks, { x: 0, y: 0, kind: "danger" });
  assertAmong(shown.marks, { kind: "hint" });
  assertEquals([shown.board, played.board, won.screen], [["-----"], ["x----"], "won"]);
});

Deno.test("a released game works with every subcommand", async () => {
  const cwd = emptyFolder();
  Deno.writeTextFileSync(`${cwd}/tally.txt`, "6\nx\n");
  const run = async (line: string) => (await kirako([...line.split(" "), ...TALLY], { cwd })).out;
  assertHas(jsonLines(await run("levels tally --json --lang hu")), [
    { target: 6, title: "Számolj: 6", author: "Kirakó", notes: "A note.", par: { moves: 3 } },
    { index: 2, errorKey: "tally.error.number", line: 2 },
  ]);
  assertHas(jsonLines(await run("solve tally --level 1 --optimal --count --threads 2 --json")), [
    { status: "solved", moves: "2+2+2", scores: { moves: 3, twos: 3 }, count: 13 },
  ]);
  assertHas(jsonLines(await run("verify tally --json")), [
    { solution: "ones", status: "solved", moves: 6, twos: 0 },
  ]);
  assertEquals(await run("generate tally --seed abc --difficulty 2 --count 2"), "5\n\n7\n");
  assertEquals(await run("convert tally counting --to dashes"), "----\n-----\n");
});

Deno.test("a released renderer gets the released roles, a theme and a clipboard", async () => {
  const args = [...TALLY, "--renderer", "probe", "--theme", "chalk"];
  const rows = jsonLines(
    (await kirako(["sokoban", "rooms.sok", ...args], { input: "R\nmoves\n" })).out,
  );
  assertHas(rows[0], {
    screen: "play",
    roles: ["box", "floor", "goal", "player", "wall"],
    wall: { fg: "#102030", bg: "#f0e0d0", bold: true },
    numbers: ["number", "number", "number"],
  });
  assertAmong(rows, { copied: "R" }, { closed: true });
  const { out } = await kirako(["qpuzzler", "two.txt", ...args], { input: "K O j4\n" });
  assertHas(jsonLines(out)[1], { roles: ["bead", "fixedBead", "slot"] });
});

terminalTest(
  "a released game's keys and clicks work under a released full-screen renderer",
  async () => {
    const args = ["tally", "--level", "2", ...TALLY, "--renderer", "key-probe"];
    const last = async (keys: string) =>
      jsonLines(await typeAtTerminal(args, `${keys}q`, emptyFolder())).findLast(({ status }) =>
        status
      );
    const click = "\x1b[<0;1;1M\x1b[<0;1;1m";
    const frame = await last(`+${click}`);
    assertHas(frame, { hover: true });
    assertAmong(frame.status, "SUM 3");
    assertAmong(frame.keys, "+");
  },
);
