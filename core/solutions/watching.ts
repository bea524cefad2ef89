import { message, type Stretch, type Text } from "../api/mod.ts";
import { type Action, bind, SOLUTIONS } from "../keys/actions.ts";
import { listText } from "../language/phrases.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { type Replay, ReplayScreen } from "../play/replay_screen.ts";
import type { Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { parseRecorded } from "./checking.ts";

type Play = Pick<LevelPlay, "match" | "title" | "takeOver">;

interface Opener {
  /** This list goes when the player plays on. */
  readonly list?: Screen;
  /** With this a stretch can be marked. */
  optimize?(stretch?: Stretch): void;
}

/** Plays moves back from the level's start. Playing on from somebody else's counts as help. */
export function watch(
  session: Session,
  play: Play,
  label: Text,
  text: string,
  isHelp: boolean,
  { list, optimize }: Opener = {},
): Screen | undefined {
  const { game, history: { start } } = play.match;
  const moves = parseRecorded(game, text);
  if ("refusal" in moves) return void session.say(moves.refusal, "bad");
  const takeOver = (watched: readonly string[]): void => {
    if (list) session.remove(list);
    play.takeOver(watched, isHelp && watched.length > 0);
  };
  const replay = { title: [...play.title(), label], game, start, moves, takeOver };
  const screen = optimize
    ? new MarkingScreen(session, replay, optimize)
    : new ReplayScreen(session, replay);
  session.push(screen);
  return screen;
}

/** In this replay a stretch reaches from a mark to the move that is shown, as a selection does. */
class MarkingScreen extends ReplayScreen {
  readonly #optimize: (stretch?: Stretch) => void;
  #mark?: number;

  constructor(session: Session, replay: Replay, optimize: (stretch?: Stretch) => void) {
    super(session, replay);
    this.#optimize = optimize;
  }

  override view(): View {
    const view = super.view(), stretch = this.#stretch;
    const note = stretch
      ? message("stretch.marked", { from: stretch.from + 1, to: stretch.to })
      : message(this.#mark === undefined ? "stretch.offer" : "stretch.begun");
    return { ...view, description: listText([view.description!, note], "solutions.lines") };
  }

  override actions(): Action[] {
    const mark = (): void => void (this.#mark = this.#mark === undefined ? this.made : undefined);
    return [
      ...super.actions(),
      bind(SOLUTIONS.mark, mark),
      bind(SOLUTIONS.optimize, () => this.#optimize(this.#stretch), { label: undefined }),
    ];
  }

  get #stretch(): Stretch | undefined {
    const { made } = this, mark = this.#mark ?? made;
    return mark === made ? undefined : { from: Math.min(mark, made), to: Math.max(mark, made) };
  }
}
