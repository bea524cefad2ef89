// This is a game for Kirakó. Undo, saving, menus, replays and drawing come from the runtime.
import { type Game, message, type Plugin, type Role } from "@kirako/kirako/kit";
import { apply, dryTiles, read, type Rows } from "./rules.ts";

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
  // From this list come hints, the par, and the proof that each level can be won.
  moves: () => ["u", "d", "l", "r"],
  estimate: dryTiles,
};

const plugin: Plugin = { id: "my-game", api: 1, games: [game] };

export default plugin;
