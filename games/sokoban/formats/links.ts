// Players on the web keep a level in their address, so such a link can be read without a network.

const LINK = /\bhttps?:\/\/[^\s"'<>]+/gi;
const ROWS = /^[-#@+$*._ \d()]+(?:\|[-#@+$*._ \d()]*)+$/;
/** One such player avoids the characters that have a meaning in an address. */
const SAFE_LETTERS: Readonly<Record<string, string>> = { H: "#", a: "@", x: "+" };

/** Gives the levels in a text's links as SOK, or nothing if no link holds one. */
export function linkedLevels(text: string): string {
  return [...text.matchAll(LINK)].flatMap(([link]) => levelIn(link) ?? []).join("\n");
}

function levelIn(link: string): string | undefined {
  // A wall that was not encoded would pass for the start of the fragment, so `URL` cannot split it.
  const query = link.replace(/^[^?#]*[?#]/, "");
  const named = [...new URLSearchParams(query)];
  const exact = [...new URLSearchParams(query.replaceAll("+", "%2B"))].flat();
  const board = exact.map(boardIn).find(Boolean);
  if (!board) return undefined;
  const valueOf = (names: RegExp, key: string): string[] =>
    named.filter(([name]) => names.test(name))
      .map(([, value]) => `${key}: ${value.replace(/\s+/g, " ")}`);
  const lines = [
    board,
    ...valueOf(/^(?:title|name)$/i, "Title"),
    ...valueOf(/^author$/i, "Author"),
    ...valueOf(/^(?:solution|sol|lurd)$/i, "Solution"),
  ];
  return `${lines.join("\n")}\n`;
}

function boardIn(value: string): string | undefined {
  const rows = value.replace(/\r?\n/g, "|").replace(/[Hax]/g, (letter) => SAFE_LETTERS[letter]);
  if (!ROWS.test(rows) || !rows.includes("#")) return undefined;
  // A form writes a space as a plus, which shows where that would make a second player.
  const hasSpaces = rows.replace(/[^@+]/g, "").length > 1;
  return (hasSpaces ? rows.replaceAll("+", " ") : rows).replaceAll(" ", "-");
}
