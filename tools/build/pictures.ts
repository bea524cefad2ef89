/**
 * Plays a little of each game on an emulated terminal, and saves its frames for the manual.
 *
 *     deno task build pictures
 *
 * @module
 */
import { App, piped } from "../../tests/support/app.ts";
import { KEY } from "../../tests/support/screen.ts";
import { filmSvg, type Still, stillOf } from "../pictures/svg.ts";

/** Plays, and keeps a still after each key. */
class Take {
  readonly stills: Still[] = [];

  constructor(readonly app: App) {}

  static async of(...args: string[]): Promise<Take> {
    return new Take(await App.start(args, { env: { COLORTERM: "truecolor" } }));
  }

  keep(seconds: number): void {
    this.stills.push(stillOf(this.app.screen.terminal, seconds));
  }

  async press(key: string, seconds: number, awaited = ""): Promise<void> {
    await this.app.send(key);
    await this.app.until(awaited);
    this.keep(seconds);
  }
}

async function save(name: string, ...takes: Take[]): Promise<void> {
  const svg = filmSvg(takes.flatMap(({ stills }) => stills), takes[0].app.screen.terminal);
  await Deno.writeTextFile(new URL(`../../docs/pictures/${name}.svg`, import.meta.url), svg);
  for (const { app } of takes) await app[Symbol.asyncDispose]();
}

async function movesOf(...level: string[]): Promise<string[]> {
  const { out } = await piped(["solve", ...level, "--json"]);
  return [JSON.parse(out).moves].flat();
}

async function qpuzzler(language: string): Promise<Take> {
  const level = ["qpuzzler", "handbag", "--level", "21"];
  const take = await Take.of(...level, "--lang", language);
  take.keep(1.5);
  for (const move of (await movesOf(...level)).join("\n").split(/[\n;,]\s*/)) {
    const [piece, ...rest] = move.split(" ");
    await take.press(piece, 0.7);
    await take.press(` ${rest.join(" ")}`, 0.9);
    await take.press(KEY.enter, 0.8);
  }
  take.keep(2);
  return take;
}

async function sokoban(language: string, hinted: string): Promise<Take> {
  const level = ["sokoban", "easy", "--level", "12"];
  const take = await Take.of(...level, "--lang", language);
  take.keep(1.2);
  await take.press("i", 2.5, hinted);
  for (const step of (await movesOf(...level)).join("").toLowerCase()) {
    await take.press([KEY.left, KEY.up, KEY.right, KEY.down]["lurd".indexOf(step)], 0.17);
  }
  take.keep(2.5);
  return take;
}

await save("play", await qpuzzler("en"), await sokoban("en", "why?"));
await save("play.hu", await qpuzzler("hu"), await sokoban("hu", "miért?"));

const pyramid = await Take.of("qpuzzler", "pyramid", "--level", "16");
await pyramid.press(KEY.tab, 1);
await save("pyramid", pyramid);
