import {
  contrast,
  type Drawing,
  type Look,
  type Message,
  message,
  type Surface,
  textWidth,
  type Theme,
} from "../../api/mod.ts";
import type { JsonPath } from "../json_lines.ts";

/** Text with less contrast than this is as good as invisible, though it reads badly long before. */
const LEAST_CONTRAST = 1.5;

/** Each kind of text is written on these backgrounds. */
const GROUNDS: Readonly<Record<Surface, readonly Surface[]>> = {
  page: ["page"],
  bar: ["bar"],
  accent: ["page", "bar"],
  muted: ["page"],
  good: ["page"],
  bad: ["page"],
  selection: ["selection"],
};

/** A cell is drawn in this many sizes. The nth is n rows high and twice as wide. */
const SIZES = 3;

/** The theme must have its gaps filled. */
export function invisibleTexts({ styles = {} }: Theme): Surface[] {
  return (Object.keys(GROUNDS) as Surface[]).filter((surface) =>
    GROUNDS[surface].some((ground) => {
      const ink = styles[surface]?.fg, paper = styles[ground]?.bg;
      return ink && paper && contrast(ink, paper) < LEAST_CONTRAST;
    })
  );
}

/** Finds the pictures that would be cut or drawn askew. Each path starts with the look's name. */
export function artFaults(
  looks: Readonly<Record<string, Look>> = {},
): { cause: Message; path: JsonPath }[] {
  const inDrawing = (drawing: Drawing, path: JsonPath) =>
    (["art", "ghostArt"] as const).flatMap((field) =>
      (drawing[field] ?? []).flatMap((picture, index) => {
        const place = `${[...path, field].join(".")}[${index}]`;
        const cause = pictureFault(picture, index + 1, place);
        return cause ? { cause, path: [...path, field, index] } : [];
      })
    );
  return Object.entries(looks).flatMap(([name, look]) => [
    ...inDrawing(look, [name]),
    ...inDrawing(look.ascii ?? {}, [name, "ascii"]),
  ]);
}

function pictureFault(picture: string, size: number, place: string): Message | undefined {
  if (size > SIZES) return message("check.artExtra", { place });
  const rows = picture.split("\n").map((row) => [...row]);
  const text = rows.flat().find((character) => textWidth(character) !== 1);
  if (text) return message("check.artWide", { place, text });
  const width = Math.max(...rows.map(({ length }) => length));
  if (width > 2 * size || rows.length > size) {
    const [found, room] = [`${width}×${rows.length}`, `${2 * size}×${size}`];
    return message("check.artSize", { place, found, room });
  }
  const isRagged = rows.some(({ length }) => length !== width);
  return isRagged ? message("check.artRagged", { place }) : undefined;
}
