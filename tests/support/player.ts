import { App, jsonLines, piped } from "./app.ts";

/** A player's data folder and clock, which outlast the copies of the program that they start. */
export class Player {
  readonly home;
  time = Date.parse("2030-01-15T12:00:00Z");

  constructor(home: string) {
    this.home = home;
  }

  /** Starts a copy at a terminal, where games are saved, and talks to it in lines and JSON frames. */
  async sit(...args: string[]) {
    const app = await App.start([...args, "--renderer", "json"], this.#options(), false);
    const sitting = {
      frame: jsonLines(app.output).at(-1),
      /** A number lets that many seconds pass. Gives the last frame. */
      type: async (...lines: (string | number)[]) => {
        for (const line of lines) {
          if (typeof line === "number") this.time += line * 1000;
          else {
            await app.send(`${line}\n`);
            sitting.frame = jsonLines(app.output).at(-1);
          }
        }
        return sitting.frame;
      },
      [Symbol.asyncDispose]: () => app[Symbol.asyncDispose](),
    };
    return sitting;
  }

  /** Starts a copy, types and leaves. Gives the last frame before leaving. */
  async visit(args: string[], ...lines: (string | number)[]) {
    await using sitting = await this.sit(...args);
    return await sitting.type(...lines);
  }

  script(args: string[], input = "") {
    return piped(args, input, this.#options());
  }

  async stats(game = "sokoban") {
    const { out } = await this.script(["stats", "--json"]);
    return jsonLines(out).find((row) => row.game === game);
  }

  #options() {
    return { home: this.home, now: () => this.time };
  }
}
