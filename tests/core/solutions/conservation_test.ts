// No feature, alone or after another, loses a winning line or changes whose it is.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { App, jsonLines } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { fc } from "../../support/libraries.ts";
import { Player } from "../../support/player.ts";

const newPlayer = () => new Player(folderWith());

async function solutionsOf(player: Player, game = "sokoban") {
  const { out } = await player.script(["solutions", game, "--json"]);
  return (out ? jsonLines(out) : []).map(({ index: _, best: __, ...row }) => row)
    .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

/** A board that has had several titles is listed under that of its best solution. */
const withoutLevelTitle = (row: object) => JSON.stringify({ ...row, title: undefined });

async function succeed(player: Player, args: string[], input = "") {
  const { code, out, err } = await player.script(args, input);
  assertEquals(code, 0, `${args.join(" ")}: ${out}${err}`);
  return out;
}

const LEVELS = [
  { board: CORRIDOR, detour: "rl", win: "rRR", row: "#@-$-.#" },
  { board: ROOM, detour: "ud", win: "RurD", row: "#----#" },
];

const line = fc.record({ at: fc.nat(1), detours: fc.nat(2) })
  .map(({ at, detours }) => ({ at, moves: LEVELS[at].detour.repeat(detours) + LEVELS[at].win }));

const lines = fc.array(
  fc.record({
    line,
    author: fc.constantFrom(undefined, "Bob", "Zsófi Kő", "#@$.# ; [[undo]]"),
    marks: fc.subarray(["own", "helped"]),
  }),
  { minLength: 1, maxLength: 4 },
);

function collectionOf(recorded: ReturnType<typeof lines.generate>["value"]) {
  return fileWith(
    LEVELS.map(({ board }, at) =>
      `Level ${at}\n\n${board}\n` +
      recorded.filter(({ line }) => line.at === at).map(({ line, author, marks }) =>
        `Solution\n${line.moves}\n${author ? `Author: ${author}\n` : ""}Marks: ${marks}\n\n`
      ).join("")
    ).join(""),
    "shed.sok",
  );
}

const step = fc.oneof(
  fc.record({ do: fc.constant("play" as const), line, isHelped: fc.boolean() }),
  fc.record({ do: fc.constant("import" as const), lines }),
  fc.record({ do: fc.constant("edit" as const), lines, at: fc.nat(1) }),
  fc.record({ do: fc.constant("optimise" as const), at: fc.nat(1) }),
  fc.record({ do: fc.constantFrom("move house" as const, "lend" as const) }),
);

Deno.test("any sequence of play, import, optimise, export and edit keeps every line and its author", async () => {
  const bare = collectionOf([]);
  const journey = fc.asyncProperty(
    fc.array(step, { minLength: 4, maxLength: 9 }),
    async (steps) => {
      let player = newPlayer();
      for (const step of steps) {
        const before = await solutionsOf(player), won = [];
        player.time += 60_000;
        if (step.do === "play") {
          const { line: { at, moves }, isHelped } = step;
          await succeed(
            player,
            ["sokoban", bare, "--level", `${at + 1}`],
            `${isHelped ? "hint move\n" : ""}${moves}\n`,
          );
          won.push({ moves, author: undefined, origin: isHelped ? "helped" : "own" });
        } else if (step.do === "import" || step.do === "edit") {
          const path = collectionOf(step.lines);
          if (step.do === "edit") {
            const { row } = LEVELS[step.at];
            const edits = `row 2 ###\nrow 2 ${row}\ndetails\ntitle\nNew\nback\nsave\n`;
            await succeed(player, ["edit", "sokoban", path, "--level", `${step.at + 1}`], edits);
            assertMatch(Deno.readTextFileSync(path), /New/);
          }
          await succeed(player, ["import", "sokoban", path]);
          won.push(
            ...step.lines.map(({ line, author }) => ({ ...line, author, origin: "imported" })),
          );
        } else if (step.do === "optimise") {
          await succeed(player, ["optimize", "sokoban", bare, "--level", `${step.at + 1}`]);
        } else if (before.length > 0) {
          const other = newPlayer(), exported = await succeed(player, ["export", "sokoban"]);
          if (step.do === "move house") {
            await succeed(other, ["import", "sokoban", fileWith(exported), "--mine"]);
            other.time = player.time;
            player = other;
          } else {
            await succeed(other, ["import", "sokoban", fileWith(exported)]);
            assert((await solutionsOf(other)).every(({ origin }) => origin === "imported"));
            await succeed(player, [
              "import",
              "sokoban",
              fileWith(await succeed(other, ["export", "sokoban"])),
            ]);
          }
          assertEquals(await solutionsOf(player), before);
        }
        const after = await solutionsOf(player), texts = after.map(withoutLevelTitle);
        assertEquals(before.filter((row) => !texts.includes(withoutLevelTitle(row))), []);
        const missing = won.filter(({ moves, author, origin }) =>
          !after.some((row) =>
            row.moves === moves && row.author === author && row.origin === origin
          )
        );
        assertEquals(missing, []);
      }
    },
  );
  await fc.assert(journey, { seed: 1, numRuns: 10 });
});

Deno.test("import stops at the win, whatever moves follow it", async () => {
  const player = newPlayer(), path = fileWith(`${ROOM}\nSolution\nRurDlu\n\nSolution\nudRurDD\n`);
  await succeed(player, ["import", "sokoban", path]);
  const stored = (await solutionsOf(player)).map(({ moves, scores }) => [moves, scores.moves]);
  assertEquals(stored.sort(), [["RurD", 4], ["udRurD", 6]]);
});

Deno.test("the same moves keep the credit of everyone who found them", async () => {
  const player = newPlayer();
  const path = fileWith(`${ROOM}\nSolution\nRurD\nAuthor: Ann\n\nSolution\nRurD\nAuthor: Bob\n`);
  await succeed(player, ["sokoban", path], "RurD\n");
  for (const _ of ["first", "again"]) await succeed(player, ["import", "sokoban", path]);
  const credits = (await solutionsOf(player)).map(({ author, origin }) => author ?? origin);
  assertEquals(credits.sort(), ["Ann", "Bob", "own"]);
});

Deno.test("optimize adds its line beside the one that it started from", async () => {
  const player = newPlayer(), path = fileWith(ROOM);
  await succeed(player, ["sokoban", path], "hint move\nududRurD\n");
  await succeed(player, ["optimize", "sokoban", path]);
  assertEquals(
    (await solutionsOf(player)).map(({ origin, moves }) => [origin, moves]).sort(),
    [["helped", "ududRurD"], ["optimiser", "RurD"]],
  );
});

Deno.test("playing on from an imported solution leaves it to its author", async () => {
  const player = newPlayer(), path = fileWith(`${ROOM}\nSolution\nRurD\nAuthor: Bob\n`);
  await succeed(player, ["import", "sokoban", path]);
  {
    await using app = await App.start(["sokoban", path], { home: player.home });
    await app.send("v", "\x1b[F", "t");
    app.screen.find("SOLVED");
  }
  const credits = (await solutionsOf(player)).map(({ author, origin }) => author ?? origin);
  assertEquals(credits.sort(), ["Bob", "helped"]);
});

Deno.test("on a terminal, a file's claim to be the player's own is asked about", async () => {
  const path = fileWith(`${ROOM}\nSolution\nRurD\nMarks: own\n`);
  for (const [answer, origin] of [["y\n", "own"], ["\n", "imported"]]) {
    const player = newPlayer();
    await using app = await App.start(["import", "sokoban", path], { home: player.home });
    assertMatch(app.output, /Did you export it yourself\?/);
    await app.send(answer);
    assertEquals((await solutionsOf(player)).map(({ origin }) => origin), [origin]);
  }
});

Deno.test("a remark after the moves becomes a note, and a slip in them is named", async () => {
  const player = newPlayer();
  const path = fileWith(`${ROOM}\nSolution A\nRurD ; two pushes\n\nSolution B\nudRxrD\n`);
  const { code, out } = await player.script(["import", "sokoban", path]);
  assertEquals(code, 1);
  assertMatch(out, /Solution B: .*"x".*\n1 solution wins.*1 failed/);
  assertEquals((await solutionsOf(player)).map(({ notes }) => notes), ["two pushes"]);
});

Deno.test("moves above the first board are its solution, but a title is no moves", async () => {
  const imported = async (above: string) => {
    const path = fileWith(`${above}\n\n${ROOM}`);
    const { out, err } = await newPlayer().script(["import", "sokoban", path]);
    return out + err;
  };
  assertMatch(await imported("RurD\nMoves: 4"), /^1 solution wins/);
  assertMatch(await imported(`Solution\n${"ud".repeat(9)}`), /1 failed/);
  assertMatch(await imported("Dull\nAuthor: Ann"), /no solutions here/);
});

Deno.test("moves are found among the punctuation that people type", async () => {
  const typed = [
    "Solution\nR,u,r,D",
    'Solution\n"RurD"',
    "Solution: RurD.",
    "Solution = RurD",
    "Solution RurD",
    "Megoldás: RurD",
    "Lösung (4 Züge): RurD ; kurz",
  ];
  for (const text of typed) {
    const out = await succeed(newPlayer(), ["import", "sokoban", fileWith(`${ROOM}\n${text}\n`)]);
    assertMatch(out, /^1 solution wins/);
  }
});

Deno.test("a win of over a million moves goes out and comes in again", async () => {
  const [here, there] = [newPlayer(), newPlayer()], moves = `${"ud".repeat(500_001)}RurD`;
  await succeed(here, ["import", "sokoban", fileWith(`${ROOM}\nSolution\n${moves}\n`)]);
  await succeed(there, ["import", "sokoban", fileWith(await succeed(here, ["export", "sokoban"]))]);
  assert((await solutionsOf(there))[0].moves === moves);
});

Deno.test("Q-Puzzler's solutions move house whole, and are a friend's only as imported", async () => {
  const [here, there, friend] = [newPlayer(), newPlayer(), newPlayer()];
  for (const input of ["I RR j1\nK O j4\n", "solve\n"]) {
    await succeed(here, ["qpuzzler", "sample"], input);
  }
  const exported = await succeed(here, ["export", "qpuzzler"]);
  await succeed(there, ["import", "qpuzzler", fileWith(exported), "--mine"]);
  assertEquals(await solutionsOf(there, "qpuzzler"), await solutionsOf(here, "qpuzzler"));
  assertMatch((await friend.script(["import", "qpuzzler", fileWith(exported)])).err, /--mine/);
  const origins = (await solutionsOf(friend, "qpuzzler")).map(({ origin }) => origin);
  assertEquals(origins, ["imported", "imported"]);
});

Deno.test("an import on a full disk says what was not stored, and keeps what was there", async () => {
  const player = newPlayer(), { prototype } = Deno.FsFile, { writeSync } = prototype;
  const path = fileWith(`${ROOM}\nSolution\nRurD\n\nSolution\nduRurD\n`);
  await succeed(player, ["sokoban", path], "udRurD\n");
  const before = await solutionsOf(player);
  prototype.writeSync = () => {
    throw new Error("No space left on device (os error 28)");
  };
  const { code, out, err } = await player.script(["import", "sokoban", path])
    .finally(() => prototype.writeSync = writeSync);
  assertEquals(code, 1);
  assertMatch(out, /0 kept.* 2 could not be stored/);
  assertMatch(err, /Not stored: .*new solutions of 1 level.*is full/);
  assertEquals(await solutionsOf(player), before);
});
