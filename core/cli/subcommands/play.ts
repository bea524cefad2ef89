import type { Game } from "../../game.ts";
import { undecodedProblem } from "../../levels/encoding.ts";
import { findByPassword, type LevelNode } from "../../levels/level_list.ts";
import { STANDARD_INPUT } from "../../levels/level_file.ts";
import { chosenPath } from "../../levels/open.ts";
import { message } from "../../messages.ts";
import { Course, requirePlayable } from "../../play/course.ts";
import { dailySource, type GeneratedSource } from "../../play/generated.ts";
import { InputError } from "../../problem.ts";
import { isScripted } from "../../runtime/system.ts";
import { nearbyFiles } from "../../screens/game_menu.ts";
import { showLauncher } from "../../screens/launcher.ts";
import { openCourse } from "../../screens/open_course.ts";
import { runSession } from "../../session/input_loops.ts";
import { Session } from "../../session/session.ts";
import { askEncoding, chosenEncoding } from "../encoding.ts";
import { generatorOrder } from "../order.ts";
import { chooseRenderer } from "../preferences.ts";
import { gameOperand, levelRange } from "../operands.ts";
import { type Invocation, type Subcommand, UsageError } from "../subcommand.ts";

export const launch: Subcommand = (invocation) => play(invocation);

export const daily: Subcommand = async (invocation) => {
  const game = gameOperand(invocation);
  generatorOrder(invocation, game);
  return play(
    invocation,
    await generated(invocation, game, dailySource(invocation.runtime.system, game)),
  );
};

/** The subcommand that bears a game's name. */
export function player(game: Game): Subcommand {
  return async (invocation) => {
    const { runtime, operands: [given], values } = invocation;
    if (values.seed || values.difficulty) {
      if (given || values.level || values.password) {
        throw new UsageError(message("error.seedAndFile"));
      }
      const source = { kind: "endless", ...generatorOrder(invocation, game) } as const;
      return play(invocation, await generated(invocation, game, source));
    }
    if (given === STANDARD_INPUT) throw new UsageError(message("error.playFromInput"));
    const path = await chosenPath(game, given);
    let course = await Course.open(runtime, game, path, chosenEncoding(invocation));
    const { password } = values;
    while (password && course.hidesPasswords && !findByPassword(course.nodesOf()[0], password)) {
      const { undecoded } = course.asRead;
      const encoding = undecoded && await askEncoding(invocation, undecoded);
      if (!encoding) {
        const cause = message("error.undecodedPassword", { password });
        throw new InputError(cause, undecoded && undecodedProblem(undecoded));
      }
      course = await Course.open(runtime, game, path, encoding);
    }
    return play(invocation, course);
  };
}

async function generated(
  { runtime }: Invocation,
  game: Game,
  source: GeneratedSource,
): Promise<Course> {
  const { generateLevel } = await import("./generate.ts");
  return Course.ofText(runtime, game, source, await generateLevel(runtime, game, source));
}

async function play(invocation: Invocation, course?: Course): Promise<number> {
  const { runtime, values } = invocation;
  // Whatever can be refused is refused before the screen is taken over.
  const node = course && openingLevel(invocation, course);
  const renderer = chooseRenderer(runtime, values.renderer);
  const nearby = course || isScripted(runtime.system) ? [] : await nearbyFiles(runtime);
  const session = new Session(runtime, renderer);
  showLauncher(session, nearby);
  if (course) await openCourse(session, course, node);
  return runSession(session);
}

/** The level that the flags ask for, if they do. */
function openingLevel(invocation: Invocation, course: Course): LevelNode | undefined {
  const { level, password } = invocation.values;
  const count = course.nodes.length;
  if (level) {
    const [first, last] = levelRange(invocation, count);
    if (first !== last) throw new UsageError(message("error.unknownLevel", { level, count }));
    return requirePlayable(course.nodes[first - 1]);
  }
  if (password) {
    const node = findByPassword(course.nodesOf()[0], password);
    if (!node) throw new UsageError(message("error.unknownPassword", { password }));
    return requirePlayable(node);
  }
  // A collection with nothing to play is refused here.
  course.firstPlayable();
}
