/**
 * Runs `kirako solve` on collections, and sums up each. Options go to that command.
 *
 *     deno task bench sokoban-solver [--time-limit=10] [--threads=1] FILE...
 *
 * @module
 */
import { jsonLines, piped } from "../support/app.ts";

const options = Deno.args.filter((arg) => arg.startsWith("--"));
const files = Deno.args.filter((arg) => !arg.startsWith("--"));

for (const file of files.length > 0 ? files : [undefined]) {
  const { out, err } = await piped(["solve", "sokoban", file ?? [], "--json", options].flat());
  if (!out) throw new Error(err);
  const rows = jsonLines(out), solved = rows.filter(({ status }) => status === "solved");
  const times = rows.map(({ ms }) => ms).sort((a, b) => a - b);
  const within = (ms: number) => solved.filter((row) => row.ms <= ms).length;
  const missed = rows.filter(({ status }) => status !== "solved")
    .map(({ index, status, reason }) =>
      status === "timeout" && !reason ? index : `${index} (${reason ?? status})`
    );
  console.log(`${file ?? "bundled levels"}: ${solved.length} of ${rows.length} solved`);
  console.log(`  within 0.1 s: ${within(100)}, within 2 s: ${within(2000)}`);
  console.log(`  median ${times[times.length >> 1]} ms, longest ${times.at(-1)} ms`);
  console.log(`  pushes: ${solved.reduce((sum, { scores }) => sum + scores.pushes, 0)}`);
  console.log(`  missed: ${missed.join(", ") || "none"}`);
}
