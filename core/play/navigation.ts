import { message } from "../api/mod.ts";
import { followingSource, generateCourse } from "../generator/generated.ts";
import {
  findByPassword,
  type LevelNode,
  playableNeighbour,
  requirePlayable,
} from "../library/course.ts";
import type { Session } from "../session/session.ts";
import type { LevelPlay } from "./level_play.ts";

type PlayedLevel = Pick<LevelPlay, "course" | "node" | "open">;

export async function browse(session: Session, place: PlayedLevel): Promise<void> {
  const { LevelBrowser } = await import("../library/level_browser.ts");
  session.push(new LevelBrowser(session, place.course, place.node, (node) => place.open(node)));
}

export function goToNeighbour(
  session: Session,
  place: PlayedLevel,
  way: "next" | "previous",
): void {
  const { game, source } = place.course;
  if ("seed" in source) {
    const next = followingSource(session.runtime.system, game, source);
    return generateCourse(session, game, next, (made) => place.open(made.firstPlayable(), made));
  }
  const node = playableNeighbour(place.node, way);
  if (node) openUnlessLocked(session, place, node);
  else session.say(message(way === "next" ? "level.noNext" : "level.noPrevious"));
}

export function goToLevel(session: Session, place: PlayedLevel, number: string): void {
  const { nodes } = place.course;
  const node = /^\d+$/.test(number) ? nodes[Number(number) - 1] : undefined;
  if (node) openUnlessLocked(session, place, requirePlayable(node));
  else session.say(message("level.pick", { count: nodes.length }), "bad");
}

export function usePassword(session: Session, place: PlayedLevel, password: string): void {
  const node = findByPassword(place.course.nodes[0], password);
  if (!node) {
    const key = place.course.hidesPasswords ? "error.undecodedPassword" : "password.wrong";
    return session.say(message(key, { password }), "bad");
  }
  place.open(requirePlayable(node));
  session.say(message("password.right"), "good");
}

function openUnlessLocked(session: Session, place: PlayedLevel, node: LevelNode): void {
  if (place.course.isLocked(node)) session.say(message("level.locked"), "bad");
  else place.open(node);
}
