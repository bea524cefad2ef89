/**
 * Saves the pyramid in text for the manual, from an emulated terminal. The README's pictures are
 * screenshots of kitty at 80×24, which this does not make.
 *
 *     deno task build pictures
 *
 * @module
 */
import { App } from "../../tests/support/app.ts";
import { KEY } from "../../tests/support/screen.ts";
import { saveScreen } from "../pictures/svg.ts";

const file = `${import.meta.dirname}/../../docs/pictures/pyramid.svg`;
await using app = await App.start(["qpuzzler", "pyramid", "--level", "16"], {
  env: { COLORTERM: "truecolor" },
});
await app.send(KEY.tab);
await saveScreen(file, app.screen.terminal);
