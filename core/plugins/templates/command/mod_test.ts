import { deepStrictEqual } from "node:assert";
import plugin from "./mod.ts";

Deno.test("the command counts the level's rows", () => {
  const turn = { game: "any", level: { board: ["#", "#"] }, state: null, line: "", argument: "" };
  deepStrictEqual(plugin.commands![0].run!(turn)?.notice?.params, { rows: 2 });
});
