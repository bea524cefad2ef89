/** Breaks text into lines of at most `width` columns, between words where it can. */
export function wrapBy(textWidth: (text: string) => number, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "", used = 0;
    for (const word of paragraph.match(/ *[^ ]+/g) ?? []) {
      const fits = used + textWidth(word) <= width;
      const breaks = !fits && line !== "" && textWidth(word.trimStart()) <= width;
      if (breaks) lines.push(line);
      if (breaks) [line, used] = ["", 0];
      for (const character of breaks ? word.trimStart() : word) {
        const columns = textWidth(character);
        if (used + columns > width && line !== "") {
          lines.push(line);
          [line, used] = ["", 0];
        }
        line += character;
        used += columns;
      }
    }
    lines.push(line);
  }
  return lines;
}
