// In this Kirakó game you mop every tile without stepping on a wet one. Change it into yours.
// Undo, saving, menus, replays and drawing come from the runtime. This file imports nothing.

const STEPS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };
const ARROWS = { up: "u", down: "d", left: "l", right: "r" };
const ROLES = { "#": "wall", "@": "player", ".": "goal", "~": "floor" };

const say = (key, params) => ({ key: `my-game.${key}`, params });
const dryTiles = (rows) => rows.join("").split(".").length - 1;

/** Levels are blocks of rows, with blank lines between them. */
function read({ text }) {
  const blocks = text.trim().split(/\n\s*\n/);
  return { levels: blocks.map((block) => level(block.split("\n").map((row) => row.trim()))) };
}

function level(board) {
  const isSound = board.every((row) => /^[#@.]+$/.test(row) && row.length === board[0].length) &&
    board.join("").split("@").length === 2;
  return isSound ? { board, puzzle: board } : { board, problem: { cause: say("error.board") } };
}

/** A state is plain data, here the rows. A move makes a new one and leaves the old one alone. */
function apply(rows, move) {
  if (!Object.hasOwn(STEPS, move)) return { refusal: say("refusal.unknown", { move }) };
  const [dx, dy] = STEPS[move];
  const y = rows.findIndex((row) => row.includes("@"));
  const x = rows[y].indexOf("@");
  if (rows[y + dy]?.[x + dx] !== ".") return { refusal: say("refusal.blocked") };
  const tiles = rows.map((row) => [...row]);
  tiles[y][x] = "~";
  tiles[y + dy][x + dx] = "@";
  return { state: tiles.map((row) => row.join("")) };
}

const game = {
  id: "my-game",
  read,
  start: (puzzle) => puzzle,
  apply,
  isWon: (rows) => dryTiles(rows) === 0,
  view: (rows) => ({
    board: rows.map((row) => [...row].map((glyph) => ({ glyph, role: ROLES[glyph] }))),
    status: [say("status", { count: dryTiles(rows) })],
  }),
  controls: {
    commands: [{
      id: "walk",
      bindings: Object.keys(ARROWS).map((way) => ({ keys: [way], argument: way })),
      help: "my-game.help.walk",
      label: "my-game.key.walk",
      run: ({ argument }) => ({ moves: [ARROWS[argument]] }),
    }],
  },
  parseMoves: (text) => [...text.toLowerCase().replace(/\s/g, "")],
  formatMoves: (moves) => moves.join(""),
  // From this list come hints, the par, and the proof that each level can be won.
  moves: () => ["u", "d", "l", "r"],
  estimate: dryTiles,
};

export default { id: "my-game", api: 1, games: [game] };
