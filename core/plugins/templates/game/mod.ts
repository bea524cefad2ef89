// This is a game for Kirakó. Undo, saving, menus, replays and drawing come from the runtime.
import { type Game, message, type Plugin, type Role } from "@kirako/kirako/kit";
import { apply, dryTiles, read, type Rows, solve } from "./rules.ts";

const ROLES: Record<string, Role> = { "#": "wall", "@": "player", ".": "goal", "~": "floor" };

export const game: Game<Rows, Rows> = {
  id: "my-game",
  read,
  start: (puzzle) => puzzle,
  apply,
  isWon: (rows) => dryTiles(rows) === 0,
  view: (rows) => ({
    board: rows.map((row) => [...row].map((glyph) => ({ glyph, role: ROLES[glyph] }))),
    status: [message("my-game.status", { count: dryTiles(rows) })],
  }),
  controls: {
    commands: [{
      id: "walk",
      bindings: ["left", "up", "right", "down"].map((way) => ({ keys: [way], argument: way })),
      help: "my-game.help.walk",
      label: "my-game.key.walk",
      run: ({ argument }) => ({ moves: [argument[0]] }),
    }],
  },
  parseMoves: (text) => [...text.toLowerCase().replace(/\s/g, "")],
  formatMoves: (moves) => moves.join(""),
  solve,
};

const english = {
  "my-game.title": "my-game",
  "my-game.tagline": "Mop yourself into a corner",
  "my-game.rules": "Step on every dry tile once. Wet ones are out of bounds.",
  "my-game.status": "{count, plural, one {# dry tile} other {# dry tiles}}",
  "my-game.help.walk": "take a step",
  "my-game.key.walk": "walk",
  "my-game.refusal.unknown": 'The moves are u, d, l and r, not "{move}".',
  "my-game.refusal.blocked": ["Not that way.", "The mop declines.", "Dry tiles only, please."],
  "my-game.error.board": "A level is a rectangle of # and . with one @ in it.",
};

const plugin: Plugin = {
  id: "my-game",
  api: 1,
  games: [game],
  messages: [{ id: "en", messages: english }],
};

export default plugin;
