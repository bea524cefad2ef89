import { type Game, message, type Text } from "../api/mod.ts";
import { dateOf } from "../generator/generated.ts";
import type { Translator } from "../language/translator.ts";
import type { Section } from "./collection.ts";
import { type Course, type LevelNode, numberInSection } from "./course.ts";

export function gameText(
  translator: Translator,
  game: Pick<Game, "id">,
  part: "title" | "tagline" | "rules",
): Text | undefined {
  const key = `${game.id}.${part}`;
  return translator.has(key) ? message(key) : undefined;
}

export function gameName(translator: Translator, game: Pick<Game, "id">): Text {
  return gameText(translator, game, "title") ?? game.id;
}

export function levelName(translator: Translator, { level, number }: LevelNode): Text {
  return translator.wording(level).title || message("level.untitled", { number });
}

export function courseName(translator: Translator, course: Course, section?: Section): Text {
  const { source } = course;
  if (source.kind === "daily") return message("course.daily", { date: dateOf(source) });
  if (source.kind === "endless") {
    return message("course.endless", { difficulty: source.difficulty, seed: source.seed });
  }
  // A message names a pack whose file has no place for a title.
  const key = `${course.game.id}.pack.${section?.id}`;
  if (translator.has(key)) return message(key);
  return translator.wording(section ?? course.collection).title ||
    (source.kind === "path" ? source.path : message("course.all"));
}

/** Names the game, the collection and the level. A generated level is named by its seed alone. */
export function levelPath(translator: Translator, course: Course, node: LevelNode): Text[] {
  const path = [gameName(translator, course.game), courseName(translator, course, node.section)];
  if ("seed" in course.source) return path;
  const { title } = translator.wording(node.level);
  const count = course.nodes.length;
  if (count === 1) return title && title !== path[1] ? [...path, title] : path;
  const number = numberInSection(node);
  const place = {
    number,
    count: node.section?.length ?? count,
    title: title === undefined || title === String(number) ? "" : title,
  };
  return [...path, message("level.numbered", place)];
}
