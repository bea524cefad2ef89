import { type Game, message } from "../api/mod.ts";
import { openSession } from "../app/routes.ts";
import {
  gameOperand,
  type Invocation,
  levelRange,
  type Subcommand,
  UsageError,
} from "../cli/subcommand.ts";
import { Course, findByPassword, type LevelNode, requirePlayable } from "../library/course.ts";
import { defaultFileOf, packAlone } from "../library/packs.ts";
import { runSession } from "../session/input_loops.ts";
import { savingPolicyFor } from "../session/saving_policy.ts";
import { PlayScreen } from "./play_screen.ts";

export const daily: Subcommand = async (invocation) => {
  const game = gameOperand(invocation);
  return play(
    invocation,
    await (await import("../generator/cli.ts")).dailyCourse(invocation, game),
  );
};

export function player(game: Game): Subcommand {
  return async (invocation) => {
    const { operands: [given], values } = invocation, { level, password, encoding } = values;
    if (values.seed || values.difficulty || values.board || values.pieces) {
      if (given || level || password) throw new UsageError(message("error.seedAndFile"));
      return play(
        invocation,
        await (await import("../generator/cli.ts")).orderedCourse(invocation, game),
      );
    }
    const path = given ?? defaultFileOf(game)?.name;
    if (!path && !level && !password && !encoding) return playPacks(invocation, game);
    return play(
      invocation,
      await (await import("../library/cli/operands.ts")).chosenCourse(invocation, game, path),
    );
  };
}

/** The first frame waits only for the pack that it shows, where that can be told from the index. */
async function playPacks(invocation: Invocation, game: Game): Promise<number> {
  const { runtime } = invocation,
    saving = savingPolicyFor(runtime),
    packs = runtime.registry.packsOf(game);
  const source = { kind: "bundled" } as const;
  const bookmark = saving.bookmarks().find((one) =>
    one.game === game.id && one.source.kind === source.kind
  );
  const pack = packs.find(({ id }) => !bookmark || id === bookmark.section);
  // A pack that fails here is reported when they are all read.
  const alone = pack && await packAlone(game, pack).catch(() => undefined);
  const course = alone && new Course(runtime, game, source, alone),
    node = course && saving.placeIn(course);
  if (!course || !node) return play(invocation, await Course.open(runtime, game));
  const session = openSession(invocation), screen = new PlayScreen(session, course, node);
  session.push(screen);
  return runSession(session, async () => screen.widenTo(await Course.open(runtime, game)));
}

async function play(invocation: Invocation, course: Course): Promise<number> {
  // Whatever can be refused is refused before the screen is taken over.
  const node = openingLevel(invocation, course);
  const { openCourse } = await import("../library/start_play.ts"),
    session = openSession(invocation);
  await openCourse(session, course, node);
  return runSession(session);
}

/** This gives nothing if no flag asks for a level. */
function openingLevel(invocation: Invocation, course: Course): LevelNode | undefined {
  const { level, password } = invocation.values;
  const count = course.nodes.length;
  if (level) {
    const [first, last] = levelRange(invocation, count);
    if (first !== last) throw new UsageError(message("error.unknownLevel", { level, count }));
    return requirePlayable(course.nodes[first - 1]);
  }
  if (password) {
    const node = findByPassword(course.nodes[0], password);
    if (!node) throw new UsageError(message("error.unknownPassword", { password }));
    return requirePlayable(node);
  }
  // A collection with nothing to play is refused here.
  course.firstPlayable();
}
