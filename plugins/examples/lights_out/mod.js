// Lights Out. A state is the board's rows, with O for a light that is on and . for one that is off.

const COLUMNS = "abcdefghi";
const MAX_ROWS = 9;

const say = (key, params) => ({ key: `lights-out.${key}`, params });
const moveAt = (x, y) => `${COLUMNS[x]}${y + 1}`;
const litCount = (rows) => rows.join("").split("O").length - 1;
const titleOf = (lines) => lines.find(({ text }) => text.startsWith(";"))?.text.slice(1).trim();

function press(rows, x, y) {
  const flip = (light) => light === "O" ? "." : "O";
  return rows.map((row, j) =>
    [...row].map((light, i) => Math.abs(i - x) + Math.abs(j - y) <= 1 ? flip(light) : light)
      .join("")
  );
}

/** Boards lie between blank lines. A line that starts with a semicolon is a title. */
function read({ text }) {
  const blocks = [[]];
  text.split("\n").forEach((line, index) => {
    if (line.trim()) blocks.at(-1).push({ text: line.trim(), line: index + 1 });
    else blocks.push([]);
  });
  const isBoard = (lines) => lines.some(({ text }) => /^[o.]+$/i.test(text));
  const title = isBoard(blocks[0]) ? undefined : titleOf(blocks[0]);
  return { title, levels: blocks.filter(isBoard).map(level) };
}

function level(lines) {
  const title = titleOf(lines);
  const rows = lines.filter(({ text }) => !text.startsWith(";"));
  const board = rows.map(({ text }) => text.toUpperCase());
  const bad = board.findIndex((row, y) =>
    !/^[O.]{1,9}$/.test(row) || row.length !== board[0].length || y >= MAX_ROWS
  );
  if (bad < 0 && litCount(board) > 0) return { title, board, puzzle: board };
  const cause = say(bad < 0 ? "error.dark" : "error.row");
  return { title, board, problem: { cause, line: rows[Math.max(bad, 0)].line } };
}

function apply(rows, move) {
  const [, column, row] = move.toLowerCase().match(/^([a-z])(\d+)$/) ?? [];
  if (!column) return { refusal: say("refusal.unknown", { move }) };
  const x = COLUMNS.indexOf(column), y = Number(row) - 1;
  if (!rows[y]?.[x]) return { refusal: say("refusal.outside", { move }) };
  return { state: press(rows, x, y), move: moveAt(x, y) };
}

function view(rows) {
  return {
    board: rows.map((row) =>
      [...row].map((glyph) => ({ glyph, role: glyph === "O" ? "on" : "off" }))
    ),
    labels: {
      columns: [...COLUMNS.slice(0, rows[0].length)],
      rows: rows.map((_, y) => `${y + 1}`),
    },
    status: [say("status", { count: litCount(rows) })],
  };
}

/** The top row's presses decide the rest: a light left on can only be put out from below. */
function solve(start) {
  const width = start[0].length;
  let best;
  for (let top = 0; top < 2 ** width; top++) {
    let rows = start;
    const moves = [];
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < width; x++) {
        if (y === 0 ? !(top >> x & 1) : rows[y - 1][x] !== "O") continue;
        rows = press(rows, x, y);
        moves.push(moveAt(x, y));
      }
    }
    if (litCount(rows) === 0 && (!best || moves.length < best.length)) best = moves;
  }
  return best ? { status: "solved", moves: best } : { status: "unsolvable" };
}

/** Presses switches on a dark board, so that pressing them again solves it. */
function generate({ seed, difficulty }) {
  let chance = [...seed].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0) | 0, difficulty);
  const random = (below) => {
    chance = Math.imul(chance, 1664525) + 1013904223 | 0;
    return (chance >>> 16) % below;
  };
  const side = difficulty + 2;
  let rows = Array(side).fill(".".repeat(side));
  for (let presses = 0; presses < 3 * difficulty || litCount(rows) === 0; presses++) {
    rows = press(rows, random(side), random(side));
  }
  return rows.join("\n");
}

function write({ title, levels }) {
  const heading = (title) => title ? [`; ${title}`] : [];
  const blocks = [
    heading(title),
    ...levels.map((level) => [...heading(level.title), ...level.board]),
  ];
  const texts = blocks.filter((lines) => lines.length).map((lines) => `${lines.join("\n")}\n`);
  return { text: texts.join("\n"), losses: [] };
}

/** The runtime does the drawing, and asks `read` and `solve` for its verdict. */
const editor = () => ({
  blanks: [3, 4, 5, 6, 7, 8, 9].map((side) => ({
    name: `${side} x ${side}`,
    board: Array(side).fill(".".repeat(side)),
  })),
  brushes: () => [{ glyph: ".", role: "off" }, { glyph: "O", role: "on" }],
  view: ({ board }) => view(board),
});

const game = {
  id: "lights-out",
  read,
  start: (puzzle) => puzzle,
  apply,
  isWon: (rows) => litCount(rows) === 0,
  view,
  controls: {
    commands: [{ syntax: "b2", help: "lights-out.help.press" }],
    // With no command on the arrows, the runtime adds a cursor that clicks too.
    point: (_turn, { action, cell }) =>
      action === "click" && cell ? { moves: [moveAt(cell.x, cell.y)] } : undefined,
  },
  parseMoves: (text) => text.split(/[\s,]+/).filter(Boolean),
  formatMoves: (moves) => moves.join(" "),
  solve,
  generate,
  writers: { txt: write },
  editor,
};

export default { id: "lights-out", api: 1, games: [game] };
