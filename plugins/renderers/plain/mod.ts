import {
  API_VERSION,
  type Display,
  type Frame,
  type Output,
  type Plugin,
  type Text,
} from "../../../core/api/mod.ts";
import { SpeechDisplay } from "./speech.ts";
import { listLines, sceneLines } from "./text.ts";

/** Prints each frame below the last, with no escape codes: for pipes and scripts. */
class PlainDisplay implements Display {
  readonly #output: Output;
  #heading = "";
  #isFirst = true;

  constructor(output: Output) {
    this.#output = output;
  }

  draw({ title, description, scene, list, dialog, notices, prompt }: Frame): void {
    const heading = [title.map(this.#say).join(" - "), this.#say(description ?? "")]
      .filter(Boolean).join("\n");
    const lines = [
      // A heading is said only once, which matters most to someone who has it read out.
      ...heading && heading !== this.#heading ? [heading] : [],
      ...scene ? sceneLines(scene, this.#say) : [],
      ...list ? listLines(list, this.#say) : [],
      ...notices.map(({ text }) => this.#say(text)),
      ...dialog ? [dialog.title, ...dialog.lines].map(this.#say).filter(Boolean) : [],
    ];
    const gap = this.#isFirst ? "" : "\n";
    this.#output.write(`${gap}${lines.join("\n")}\n${prompt ? `${this.#say(prompt.label)} ` : ""}`);
    this.#heading = heading;
    this.#isFirst = false;
  }

  readonly #say = (text: Text): string => this.#output.translate(text);
}

const plugin: Plugin = {
  id: "plain",
  api: API_VERSION,
  renderers: [{ id: "plain", input: "lines", open: (output) => new PlainDisplay(output) }, {
    id: "speech",
    input: "lines",
    isBrief: true,
    open: (output) => new SpeechDisplay(output),
  }],
};

export default plugin;
