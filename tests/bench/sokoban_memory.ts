/**
 * The peak memory of `kirako solve --memory 200` on boards of 256 by 256. Linux only.
 *
 *     deno task bench sokoban-memory [SECONDS] [MOD.TS]
 *
 * @module
 */
import { hugeYard } from "../games/sokoban/solver/large_levels.ts";

const [seconds = "30", program = import.meta.resolve("../../mod.ts")] = Deno.args;
const file = Deno.makeTempFileSync({ suffix: ".xsb" });

async function measure(boxes: number, threads: number) {
  Deno.writeTextFileSync(file, hugeYard(boxes).join("\n"));
  const options = ["--memory=200", `--time-limit=${seconds}`, `--threads=${threads}`, "--json"];
  const args = ["run", "-A", program, "solve", "sokoban", file, ...options];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  let peak = 0;
  const timer = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${child.pid}/status`).catch(() => "");
    peak = Math.max(peak, Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0));
  }, 10);
  const { status, reason, ms } = JSON.parse(await new Response(child.stdout).text());
  clearInterval(timer);
  return { boxes, threads, end: reason ?? status, ms, "peak MB": Math.round(peak / 1024) };
}

const rows = [];
for (const [boxes, threads] of [[10, 1], [100, 1], [1000, 1], [100, 2]]) {
  rows.push(await measure(boxes, threads));
}
Deno.removeSync(file);
console.table(rows);
