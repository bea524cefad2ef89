import type { Runner } from "../../coaching/adviser.ts";
import type { Game } from "../../game.ts";
import type { Session } from "../../session/session.ts";
import type { Task } from "../../session/task.ts";
import { searchWith } from "../../solving/solve.ts";

/** Most hints take less than this, which is less than a worker takes to start. */
const GLANCE_MS = 80;

/** Unwinds the work when the player cancels it. */
class Cancelled extends Error {}

/**
 * Does work that needs jobs. They run on this thread until its time is up, and then in a worker,
 * as a task that any key cancels. Resolves when the work is done or has become a task.
 */
export function think(
  session: Session,
  game: Game,
  work: (run: Runner) => Promise<void>,
): Promise<void> {
  const handedOver = Promise.withResolvers<void>();
  // Only a game that teaches has promised to stop in time on this thread.
  let left = game.teach ? GLANCE_MS : 0, task: Task | undefined;

  const run: Runner = async (maker, input) => {
    if (left > 0) {
      // The clock starts at the first poll, since a worker would have to load the modules too.
      let began: number | undefined;
      const spent = (): number => performance.now() - (began ??= performance.now());
      const search = { ...searchWith({ shouldStop: () => spent() >= left }), offer() {} };
      const result = await maker.kind.perform(game, input, search);
      left -= spent();
      if (maker.kind.isConclusive?.(result)) return result;
    }
    if (!task) session.start((started) => (task = started, done));
    handedOver.resolve();
    left = 0;
    const result = await task!.run(game, maker(input));
    if (result === undefined) throw new Cancelled();
    return result;
  };

  const done: Promise<void> = Promise.resolve(run).then(work).catch((error) => {
    if (!(error instanceof Cancelled)) throw error;
  });
  return Promise.race([done, handedOver.promise]);
}
