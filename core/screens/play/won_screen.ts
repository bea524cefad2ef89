import { type Action, bind } from "../../keys/action.ts";
import { WON } from "../../keys/defaults/play.ts";
import { playableNeighbour } from "../../levels/level_list.ts";
import { type Message, message } from "../../messages.ts";
import type { Session } from "../../session/session.ts";
import type { Screen, View } from "../screen.ts";
import { step } from "./history_actions.ts";
import type { LevelPlay } from "./level_play.ts";
import { goToNeighbour } from "./navigation.ts";
import type { Travel } from "./travel.ts";
import type { WinReview } from "./win_review.ts";

/** What the win screen takes over from the one beneath it. */
export interface WonPage {
  view(): View;
  readonly actions: readonly Action[];
  leave(): void;
  /** The dialog waits for the last moves to be shown. */
  readonly travel: Travel;
  readonly review?: WinReview;
  /** A line to copy for friends. */
  readonly share?: Message;
}

/** The actions on the key bar, in its order, with their labels. */
const ON_THE_BAR: Readonly<Record<string, string>> = {
  replay: "key.replay",
  undo: "key.undo",
  restart: "key.restart",
  levels: "key.levels",
  quit: "key.quit",
};

/** These need a position that is still open, or the command line. */
const OUT_OF_PLACE = ["nudge", "hint", "solve", "password", "level", "goto", "mark", "reverse"];

/** Shows a win and leads on: to the next level, to the menu or out of the program. */
export function showWin(session: Session, play: LevelPlay, page: WonPage): Screen | undefined {
  const { course, node } = play;
  const hasNext = Boolean(playableNeighbour(node, "next")) || course.source.kind === "endless";
  const end = (): void => session.quit(page.view(), null);
  if (course.collection.exitOnWin) return void end();

  const goOn = (): void => hasNext ? goToNeighbour(session, play, "next") : page.leave();
  const rank = ({ id }: Action): number => Object.keys(ON_THE_BAR).indexOf(id);
  const actions = [
    bind(WON.continue, goOn, hasNext ? {} : { label: course.isDraft ? "key.editor" : "key.menu" }),
    ...page.share
      ? [bind(WON.share, () => copyLine(session, page.share!), { label: "key.share" })]
      : [],
    ...page.actions.filter(({ id }) => !OUT_OF_PLACE.includes(id))
      .sort((a, b) => rank(a) - rank(b))
      .map((action) => ({ ...action, besideTyping: false, label: ON_THE_BAR[action.id] })),
  ];
  const screen: Screen = {
    view() {
      if (page.travel.nextTick) return { ...page.view(), dialog: undefined };
      return page.review?.drawOn(page.view()) ?? page.view();
    },
    nextTick: () => page.travel.nextTick,
    tick: () => page.travel.tick(),
    interrupt: () => page.travel.end(),
    actions: () => [...actions, ...page.review?.actions() ?? []],
    close: () => page.review?.stop(),
    handle(input) {
      if (input.type === "mouse" && input.action === "click") goOn();
      if (input.type === "mouse" && input.action === "wheelUp") step(play, -1);
    },
    print() {
      if (!hasNext && !course.isDraft) return end();
      session.interject(page.view());
      play.keepWin();
      goOn();
    },
  };
  session.push(screen);
  return session.top === screen ? screen : undefined;
}

async function copyLine(session: Session, line: Message): Promise<void> {
  const { copyText } = await import("../clipboard.ts");
  copyText(session, session.runtime.translator.translate(line), message("daily.copied"));
}
