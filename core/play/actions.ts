import { message } from "../api/mod.ts";
import type { Coach } from "../coach/coach.ts";
import { followingSource, generateCourse } from "../generator/generated.ts";
import { type Action, bind, HISTORY, isTyped, PLAY } from "../keys/actions.ts";
import { isWord, localWord } from "../keys/keymap.ts";
import { folded } from "../language/phrases.ts";
import {
  findByPassword,
  type LevelNode,
  playableNeighbour,
  requirePlayable,
} from "../library/course.ts";
import type { Session } from "../session/session.ts";
import {
  changeSetting,
  languageOption,
  type Option,
  switchOption,
  themeOption,
} from "../settings/options.ts";
import { bestBy } from "../solutions/store.ts";
import type { Copyable } from "./clipboard.ts";
import type { MoveTree, TreeNode } from "./history.ts";
import type { LevelPlay } from "./level_play.ts";
import type { Match } from "./match.ts";
import { formatMoves } from "./moves.ts";
import type { PlayInput } from "./play_input.ts";

export interface PlayParts {
  readonly session: Session;
  readonly play: LevelPlay;
  readonly coach: Coach;
  readonly input: PlayInput;
  leave(): void;
  reverse(): Promise<void>;
  /** The help page lists the actions that change the viewpoint too. */
  viewActions(): readonly Action[];
}

export function playActions(parts: PlayParts): Action[] {
  const { session, play, coach, input, leave, reverse, viewActions } = parts;
  const { runtime } = session;
  const { game, nodes, source } = play.course;
  const hasManyLevels = nodes.length > 1;
  const setting = (optionOf: () => Option) => (value: string): void => {
    if (changeSetting(session, optionOf, value)) coach.reassess();
  };
  const askPassword = (): void => {
    input.openLine(`${localWord(runtime.translator, "password")} `);
    session.say(message("password.ask"));
  };

  const hint = (rung: string): void | Promise<void> =>
    rung && !isWord(runtime.translator, rung, "move")
      ? session.say(message("hint.whichRung"), "bad")
      : coach.hint(rung !== "");
  const showSolutions = async (options?: { watchesLone: boolean }): Promise<void> =>
    (await import("../solutions/solutions_screen.ts")).showSolutions(session, play, options);
  const editing = play.purpose.editing(play, leave);
  const table = { ...PLAY, ...HISTORY };
  const behaviours: Record<keyof typeof table, Behaviour> = {
    ...historyBehaviours(session, play),
    reverse: game.reverse && reverse,
    undo: counted(session, (steps) => play.undo(steps)),
    redo: counted(session, (steps) => play.redo(steps)),
    hint: game.solve && hint,
    solve: game.solve && (() => coach.solve()),
    restart: () => play.restartAfresh(),
    edit: editing && (() => editing.run()),
    copy: async (what) =>
      (await import("./clipboard.ts")).copyFrom(
        session,
        game,
        copyable(session, play.match),
        what,
      ),
    levels: hasManyLevels && ((order) => browse(session, play, order)),
    next: (hasManyLevels || "seed" in source) && (() => goToNeighbour(session, play, "next")),
    back: hasManyLevels && (() => goToNeighbour(session, play, "previous")),
    level: hasManyLevels && ((number) => goToLevel(session, play, number)),
    password: nodes.some(({ level }) => level.password) &&
      ((password) => password ? usePassword(session, play, password) : askPassword()),
    import: play.course.offersImport &&
      (async () => (await import("../solutions/importing.ts")).importCourse(session, play.course)),
    moves: async () => (await import("./clipboard.ts")).showMoves(session, play.match),
    replay: () => showSolutions({ watchesLone: true }),
    solutions: () => showSolutions(),
    warnings: game.warning && setting(() => switchOption(runtime, "warnings")),
    count: game.count && setting(() => switchOption(runtime, "count")),
    lang: setting(() => languageOption(runtime)),
    theme: setting(() => themeOption(runtime)),
    settings: async () => (await import("../settings/screen.ts")).showSettings(session),
    menu: () => leave(),
    help: async () =>
      (await import("./help.ts")).showHelp(
        session,
        play.match,
        [...input.own, ...viewActions()],
        actions,
      ),
    quit: () => session.quit(),
  };

  const actions = Object.entries(table).flatMap(([id, info]): Action[] => {
    const behaviour = behaviours[id as keyof typeof table];
    if (!behaviour) return [];
    const run = (argument: string, key: string): void | false | Promise<void> => {
      if (["home", "end"].includes(key) && input.interaction.line) return false;
      // `length` counts the parameters without a default, so a behaviour that has one takes the argument.
      if (!argument || behaviour.length > 0) return behaviour(argument);
      const word = localWord(runtime.translator, info.name ?? id);
      session.say(message("typed.noArgument", { word, argument: argument.slice(0, 20) }), "bad");
    };
    const label = id === "edit" ? editing?.label : info.label;
    return [bind(info, run, { besideTyping: isTyped(game), label })];
  }).concat(play.purpose.actions ?? []);
  return actions;
}

/** A post has the player's best solution or, without one, the game so far. */
function copyable({ runtime }: Session, { game, level, state, history }: Match): Copyable {
  const best = bestBy("moves", runtime.progress.solutions(game, level)),
    sofar = formatMoves(game, history.moves());
  const moves = best?.moves ?? sofar;
  return {
    level,
    state,
    moves: moves ? [{ title: "", moves, isSavedGame: !best && !game.isWon(state) }] : [],
  };
}

const LONGEST_NAME = 40;

/** An action that is not on offer has none.  */
export type Behaviour = ((argument: string) => void | Promise<void>) | false | undefined;

export function step(play: Pick<LevelPlay, "match" | "go">, way: 1 | -1): void {
  const { tree, here } = play.match.history;
  play.go(tree.afterMoves(Math.max(0, here.length + way)));
}

/** The word takes a number of steps, and its key takes one step. */
export function counted(session: Session, act: (steps: number) => void): (steps: string) => void {
  return (steps) =>
    /^\d*$/.test(steps)
      ? act(Number(steps || 1))
      : session.say(message("history.howMany", { argument: steps.slice(0, 20) }), "bad");
}

export function historyBehaviours(
  session: Session,
  play: Pick<LevelPlay, "match" | "go" | "title">,
): Record<Exclude<keyof typeof HISTORY, "reverse">, Behaviour> {
  const { match } = play, { game, history } = match, { tree } = history;
  /** This goes just past the next move that changes a score other than `moves`. */
  const push = (way: 1 | -1): void => {
    const scores = (node: TreeNode): string =>
      JSON.stringify(game.metrics?.(history.at(node).state));
    const now = scores(history.here);
    let node = history.here;
    do {
      const next = way < 0 ? node.parent : node.children.at(-1);
      if (!next || next.attempt !== node.attempt) break;
      node = next;
    } while (scores(node) === now);
    play.go(node);
  };
  return {
    stepBack: () => step(play, -1),
    stepOn: () => step(play, 1),
    pushBack: game.metrics && (() => push(-1)),
    pushOn: game.metrics && (() => push(1)),
    toStart: () => play.go(tree.afterMoves(0)),
    toEnd: () => play.go(tree.afterMoves(Infinity)),
    goto(place) {
      const { length: count } = tree.afterMoves(Infinity);
      const isOnLine = /^\d+$/.test(place) && Number(place) <= count;
      const node = isOnLine ? tree.afterMoves(Number(place)) : markNamed(tree, place)?.[1];
      if (node) return play.go(node);
      const marks = [...tree.marks.keys()].join(", ");
      session.say(message(marks ? "goto.orMark" : "goto.where", { count, marks }), "bad");
    },
    mark(typed) {
      const name = typed.slice(0, LONGEST_NAME);
      if (/^\d*$/.test(name)) return session.say(message("mark.needsName"), "bad");
      match.mark(markNamed(tree, name)?.[0] ?? name);
      session.say(message("mark.set", { name }), "good");
    },
    branches: async () => (await import("./branches.ts")).showBranches(session, play),
  };
}

function markNamed({ marks }: MoveTree, name: string): [string, TreeNode] | undefined {
  return [...marks].find(([known]) => folded(known) === folded(name));
}

type PlayedLevel = Pick<LevelPlay, "course" | "node" | "open">;

async function browse(session: Session, place: PlayedLevel, order: string): Promise<void> {
  const { LevelBrowser } = await import("../library/level_browser.ts");
  const browser = new LevelBrowser(session, place.course, place.node, (node) => place.open(node));
  if (!order || browser.sortBy(order)) session.push(browser);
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

function goToLevel(session: Session, place: PlayedLevel, number: string): void {
  const { nodes } = place.course;
  const node = /^\d+$/.test(number) ? nodes[Number(number) - 1] : undefined;
  if (node) openUnlessLocked(session, place, requirePlayable(node));
  else session.say(message("level.pick", { count: nodes.length }), "bad");
}

function usePassword(session: Session, place: PlayedLevel, password: string): void {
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
