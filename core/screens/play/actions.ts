import { type Action, bind } from "../../keys/action.ts";
import { HISTORY, PLAY } from "../../keys/defaults/play.ts";
import { isTyped } from "../../keys/game_actions.ts";
import { localWord } from "../../keys/words.ts";
import { message } from "../../messages.ts";
import { Match } from "../../play/match.ts";
import { formatMoves } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";
import { bestBy } from "../../storage/solutions.ts";
import { type Choice, languageChoice, switchChoice, themeChoice } from "../choices.ts";
import type { Copyable } from "../clipboard.ts";
import { importCourse, offersImport } from "../import_action.ts";

import { changeSetting } from "./change_setting.ts";
import type { Coach } from "./coach.ts";

import { type Behaviour, historyBehaviours } from "./history_actions.ts";
import type { LevelPlay } from "./level_play.ts";
import { browse, goToLevel, goToNeighbour, usePassword } from "./navigation.ts";
import type { PlayInput } from "./play_input.ts";
import { showReplays } from "./replays.ts";
import { showMoves } from "./show_moves.ts";

/** The parts of the play screen, which this file hands out to those that need them. */
export interface PlayParts {
  readonly session: Session;
  readonly play: LevelPlay;
  readonly coach: Coach;
  readonly input: PlayInput;
  leave(): void;
  reverse(): Promise<void>;
  /** The actions that change the viewpoint, for the help page. */
  looks(): readonly Action[];
}

/** The runtime's actions for one level, in the order of `PLAY`. */
export function playActions(parts: PlayParts): Action[] {
  const { session, play, coach, input, leave, reverse, looks } = parts;
  const { runtime } = session;
  const { game, nodes, source } = play.course;
  const hasManyLevels = nodes.length > 1;
  const setting = (choiceOf: () => Choice) => (value: string): void => {
    if (changeSetting(session, choiceOf, value)) coach.reassess();
  };
  const askPassword = (): void => {
    input.openLine(`${localWord(runtime.translator, "password")} `);
    session.say(message("password.ask"));
  };

  const repeated = (act: (steps: number) => void) => (steps: string): void =>
    /^\d*$/.test(steps)
      ? act(Number(steps || 1))
      : session.say(message("history.howMany", { argument: steps.slice(0, 20) }), "bad");
  const table = { ...PLAY, ...HISTORY };
  const behaviours: Record<keyof typeof table, Behaviour> = {
    ...historyBehaviours(session, play),
    reverse: game.reverse && reverse,
    undo: repeated((steps) => play.undo(steps)),
    redo: repeated((steps) => play.redo(steps)),
    nudge: game.solve && (() => coach.ask("nudge")),
    hint: game.solve && (() => coach.ask("hint")),
    explain: game.solve && (() => coach.explain()),
    solve: game.solve && (() => coach.ask("solve")),
    restart: () => play.restartAfresh(),
    edit: play.course.isDraft
      ? () => leave()
      : game.editor && (() => session.onEdit?.(game, { ...play.node.level, password: undefined })),
    copy: async (what) =>
      (await import("../clipboard.ts")).copyFrom(
        session,
        game,
        copyable(session, play.match),
        what,
      ),
    levels: hasManyLevels && (() => browse(session, play)),
    next: (hasManyLevels || "seed" in source) && (() => goToNeighbour(session, play, "next")),
    back: hasManyLevels && (() => goToNeighbour(session, play, "previous")),
    level: hasManyLevels && ((number) => goToLevel(session, play, number)),
    password: nodes.some(({ level }) => level.password) &&
      ((password) => password ? usePassword(session, play, password) : askPassword()),
    import: offersImport(play.course) && (() => importCourse(session, play.course)),
    moves: () => showMoves(session, play.match),
    replay: () => showReplays(session, play),
    warnings: game.warning && setting(() => switchChoice(runtime, "warnings")),
    count: game.count && setting(() => switchChoice(runtime, "count")),
    lang: setting(() => languageChoice(runtime)),
    theme: setting(() => themeChoice(runtime)),
    settings: async () => (await import("../settings.ts")).showSettings(session),
    menu: () => leave(),
    help: async () =>
      (await import("./help.ts")).showHelp(
        session,
        play.match,
        [...input.own, ...looks()],
        actions,
      ),
    quit: () => session.quit(),
  };

  const actions = Object.entries(table).flatMap(([id, info]): Action[] => {
    const behaviour = behaviours[id as keyof typeof table];
    if (!behaviour) return [];
    const run = (argument: string, key: string): void | false | Promise<void> => {
      if (["home", "end"].includes(key) && input.interaction.line) return false;
      if (!argument || behaviour.length > 0) return behaviour(argument);
      const word = localWord(runtime.translator, info.name ?? id);
      session.say(message("typed.noArgument", { word, argument: argument.slice(0, 20) }), "bad");
    };
    const label = id === "edit" && play.course.isDraft ? "key.editor" : info.label;
    return [bind(info, run, { besideTyping: isTyped(game), label })];
  });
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
