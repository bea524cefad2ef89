// Plays a little of each game on an emulated terminal, and saves the screens for the README.
import { App } from "../tests/support/app.ts";
import { KEY } from "../tests/support/screen.ts";
import { screenSvg } from "./pictures/svg.ts";

const options = { env: { COLORTERM: "truecolor" } };

async function save(name: string, app: App): Promise<void> {
  const file = new URL(`../docs/pictures/${name}.svg`, import.meta.url);
  await Deno.mkdir(new URL(".", file), { recursive: true });
  await Deno.writeTextFile(file, screenSvg(app.screen.terminal));
}

async function followHints(app: App, key: string, count: number): Promise<void> {
  for (let step = 0; step < count; step++) {
    for (const offer of ["why?", "show me", "play it"]) {
      await app.send(key);
      await app.until(offer);
    }
    await app.send(key);
  }
}

{
  await using app = await App.start(["qpuzzler", "removal-van", "--level", "2"], options);
  await followHints(app, KEY.f2, 3);
  await app.send(KEY.tab, KEY.right);
  await save("qpuzzler", app);
}
{
  await using app = await App.start(["sokoban", "hard", "--level", "3"], options);
  await followHints(app, "i", 9);
  await app.send("i");
  await save("sokoban", app);
}
{
  await using app = await App.start(["qpuzzler", "pyramid", "--level", "16"], options);
  await app.send(KEY.tab);
  await save("pyramid", app);
}
