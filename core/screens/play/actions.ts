import type { CommandInfo } from "../../command.ts";
import { message } from "../../messages.ts";
import type { Course } from "../../play/course.ts";
import { formatMoves } from "../../play/moves.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { type Choice, languageChoice, stepChoice, switchChoice, themeChoice } from "../choices.ts";
import { showSettings } from "../settings.ts";
import { showHelp } from "./help.ts";
import { browse, goToLevel, goToNeighbour, usePassword } from "./navigation.ts";
import type { PlayScreen } from "./play_screen.ts";
import { showReplays } from "./replays.ts";

/** A command of the runtime's own. Unlike a game's, it may reach the whole screen. */
export interface Action extends CommandInfo {
  /** Without it, the action is always on offer. */
  isOffered?(course: Course): boolean;
  /** It makes no sense on the win screen. */
  readonly needsOpenPosition?: boolean;
  run(play: PlayScreen, argument: string): void;
}

const canSolve = ({ game }: Course): boolean => Boolean(game.solve);
const hasManyLevels = ({ nodes }: Course): boolean => nodes.length > 1;

/** What the player can do in every game. Those with a label fill the key bar in this order. */
export const ACTIONS: readonly Action[] = [{
  name: "undo",
  keys: ["u", "z", "backspace", "ctrl+z"],
  help: "action.undo",
  label: "key.undo",
  run: (play) => play.undo(),
}, {
  name: "redo",
  keys: ["y", "ctrl+y"],
  help: "action.redo",
  run: (play) => play.redo(),
}, {
  name: "hint",
  keys: ["i", "f2"],
  help: "action.hint",
  label: "key.hint",
  isOffered: canSolve,
  needsOpenPosition: true,
  run: (play) => play.coach.hint(),
}, {
  name: "solve",
  keys: ["I", "f3"],
  help: "action.solve",
  isOffered: canSolve,
  needsOpenPosition: true,
  run: (play) => play.coach.solve(),
}, {
  name: "restart",
  keys: ["r", "f5"],
  help: "action.restart",
  label: "key.restart",
  run: (play) => play.restart(),
}, {
  name: "levels",
  keys: ["b", "f4"],
  help: "action.levels",
  label: "key.levels",
  isOffered: hasManyLevels,
  run: browse,
}, {
  name: "next",
  keys: ["n", "pagedown"],
  help: "action.next",
  isOffered: (course) => hasManyLevels(course) || "seed" in course.source,
  run: (play) => goToNeighbour(play, "next"),
}, {
  name: "back",
  keys: ["N", "pageup"],
  help: "action.back",
  isOffered: hasManyLevels,
  run: (play) => goToNeighbour(play, "previous"),
}, {
  name: "level",
  syntax: "level 7",
  help: "action.level",
  isOffered: hasManyLevels,
  run: goToLevel,
}, {
  name: "password",
  syntax: "password abc",
  keys: ["p"],
  help: "action.password",
  isOffered: ({ nodes }) => nodes.some(({ level }) => level.password),
  needsOpenPosition: true,
  run: usePassword,
}, {
  name: "moves",
  keys: ["c", "f6"],
  help: "action.moves",
  run: showMoves,
}, {
  name: "replay",
  keys: ["v", "f7"],
  help: "action.replay",
  run: showReplays,
}, {
  name: "warnings",
  keys: ["!"],
  help: "action.warnings",
  isOffered: ({ game }) => Boolean(game.warning),
  run: chooser((runtime) => switchChoice(runtime, "warnings")),
}, {
  name: "count",
  keys: ["#", "f8"],
  help: "action.count",
  isOffered: ({ game }) => Boolean(game.count),
  run: chooser((runtime) => switchChoice(runtime, "count")),
}, {
  name: "lang",
  keys: ["g", "f9"],
  help: "action.lang",
  run: chooser(languageChoice),
}, {
  name: "theme",
  keys: ["t"],
  help: "action.theme",
  run: chooser(themeChoice),
}, {
  name: "settings",
  keys: ["o"],
  help: "action.settings",
  run: ({ session }) => showSettings(session),
}, {
  name: "menu",
  keys: ["escape"],
  help: "action.menu",
  label: "key.menu",
  run: (play) => play.session.remove(play),
}, {
  name: "help",
  keys: ["?", "f1"],
  help: "action.help",
  label: "key.help",
  run: showHelp,
}, {
  name: "quit",
  keys: ["q", "ctrl+q", "f10"],
  help: "action.quit",
  label: "key.quit",
  run: ({ session }) => session.quit(),
}];

/** Sets a choice to the typed value, or without one to the next. */
function chooser(choiceOf: (runtime: Runtime) => Choice): Action["run"] {
  return (play, argument) => {
    const { session } = play;
    const choice = choiceOf(session.runtime);
    const value = choice.values.find((known) => known.toLowerCase() === argument.toLowerCase());
    if (argument && !value) {
      const params = { value: argument, choices: choice.values.join(", ") };
      return session.say(message("setting.unknown", params), "bad");
    }
    if (value) choice.set(value);
    else stepChoice(choice, 1);
    const { label, nameOf, current } = choiceOf(session.runtime);
    session.say(message("setting.changed", { setting: label, value: nameOf(current) }));
    play.coach.reassess();
  };
}

const MOVES_SHOWN = 300;

function showMoves({ session, match: { game, history } }: PlayScreen): void {
  const text = formatMoves(game, history.moves());
  if (!text) return session.say(message("moves.none"));
  if (!session.display.copy) return session.say(text);
  session.display.copy(text);
  const tail = text.replaceAll("\n", ", ").slice(-MOVES_SHOWN);
  session.say(text.length > MOVES_SHOWN ? `...${tail}` : tail);
  session.say(message("moves.copied", { count: history.moveCount }), "good");
}
