// Every game of Kirakó offers this command. Type its name, after a colon where keys play.
import type { Plugin } from "@kirako/kirako/kit";

const plugin: Plugin = {
  id: "my-command",
  api: 1,
  commands: [{
    name: "my-command",
    help: "my-command.help",
    run: ({ level }) => ({
      notice: { key: "my-command.rows", params: { rows: level.board.length } },
    }),
  }],
  messages: [{
    id: "en",
    messages: {
      "my-command.help": "get some moral support",
      "my-command.rows": "It is only {rows, plural, one {# row} other {# rows}}. You can do it.",
    },
  }],
};

export default plugin;
