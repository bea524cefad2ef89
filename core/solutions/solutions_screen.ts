import {
  type Game,
  type Level,
  message,
  type Recording,
  type Row,
  type Stretch,
  type Text,
} from "../api/mod.ts";
import { type Action, type ActionInfo, bind, LIST, PLAY, SOLUTIONS } from "../keys/actions.ts";
import { isWord, localWord } from "../keys/keymap.ts";
import { clockText, listText, sentences } from "../language/phrases.ts";
import { copyText } from "../play/clipboard.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { formatMoves, type Scores, scoresText } from "../play/moves.ts";
import { ask, askLines, showTable, withLineEnds } from "../session/dialogs.ts";
import { clickedRow, ListCursor } from "../session/menu.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { checkMoves, findingText, parseRecorded } from "./checking.ts";
import { typedStretch, USUAL_SECONDS } from "./jobs.ts";
import { offerOptimiser, OptimiserScreen, type Original } from "./optimising.ts";
import { copiesOf } from "./recordings.ts";
import {
  dayOf,
  metricName,
  shortScores,
  solutionBadge,
  solutionName,
  typedMetric,
} from "./scores.ts";
import { bestBy, bestSolutions, type Solution, type Undo } from "./store.ts";
import { watch } from "./watching.ts";
import type { Wording } from "./wording.ts";

type Play = Pick<LevelPlay, "match" | "title" | "takeOver" | "solutionTitles">;

/** An entry is this game so far, a stored solution, or a recording in the level's file. */
interface Entry extends Row {
  readonly moves: string;
  readonly isHelp: boolean;
  readonly about?: Text;
  /** Only moves that win have these. */
  readonly scores?: Scores;
  readonly solution?: Solution;
}

/** Edits can be undone for as long as the collection is open, and not only while the list is. */
const undos = new WeakMap<Level, { undo: Undo; solution: Solution }[]>();

/** With `watchesLone`, a list of one entry is skipped and that entry is played back. */
export function showSolutions(session: Session, play: Play, { watchesLone = false } = {}): void {
  new SolutionsScreen(session, play).open(watchesLone);
}

/** This lists all the lines that are known for the level in play, and works on them. */
class SolutionsScreen implements Screen {
  readonly #session: Session;
  readonly #play: Play;
  readonly #cursor = new ListCursor(() => this.#entries.length - 1);
  #entries: readonly Entry[] = [];
  /** Somebody who only wants to see a first win again is offered nothing else. */
  #isPlain = false;
  #viewer?: Screen;

  constructor(session: Session, play: Play) {
    this.#session = session;
    this.#play = play;
    if (!undos.has(play.match.level)) undos.set(play.match.level, []);
  }

  open(watchesLone: boolean): void {
    const { game, history } = this.#play.match;
    this.#refresh(formatMoves(game, history.moves()));
    const { length } = this.#entries, stored = this.#entries.flatMap((one) => one.solution ?? []);
    const isFresh = this.#undos.length === 0;
    this.#isPlain = watchesLone && isFresh && stored.length < 2 && stored[0]?.origin !== "imported";
    if (length === 0 && isFresh) {
      this.#session.say(message(watchesLone ? "replay.none" : "solutions.none"));
    } else if (length === 1 && watchesLone) this.#watch(this.#entries[0]);
    else this.#session.push(this);
  }

  view(): View {
    const entries = this.#entries, { length } = entries, selected = this.#cursor.index;
    const list = (row: (index: number) => Row) => length ? { length, row, selected } : undefined;
    const told = ({ label, badge, about }: Entry): Row => ({ label, badge, detail: about });
    return {
      screen: "replays",
      title: this.#title,
      onScreen: () => ({
        description: length ? entries[selected].about : message("solutions.none"),
        list: list((index) => entries[index]),
      }),
      inLines: () => ({
        description: length ? undefined : message("solutions.none"),
        list: list((index) => told(entries[index])),
      }),
    };
  }

  actions(): Action[] {
    const session = this.#session, entry = this.#entries.at(this.#cursor.index);
    const { game } = this.#play.match;
    /** In a typed line the word is followed by the number of an entry. */
    const onEntry = (
      info: ActionInfo,
      isUseful: unknown,
      act: (entry: Entry, typed?: string) => void,
    ): Action =>
      bind(info, (argument, key) => {
        const [, number, rest] = /^(\S*)\s*(.*)$/s.exec(argument)!;
        const chosen = key ? entry : this.#entryNumbered(number);
        if (chosen) act(chosen, key ? undefined : rest);
        else this.#sayHow();
      }, isUseful && !this.#isPlain ? {} : { label: undefined });
    const stored = entry?.solution;
    const undoing = this.#undos.length > 0 ? {} : { label: undefined };
    return [
      ...this.#cursor.actions({ label: undefined }),
      ...entry
        ? [bind(LIST.choose, () => this.#watch(entry), { label: "solutions.key.watch" })]
        : [],
      bind(SOLUTIONS.undo, () => this.#undo(), undoing),
      ...game.optimize
        ? [onEntry(SOLUTIONS.optimize, entry?.scores, (...it) => this.#optimizeAsAsked(...it))]
        : [],
      onEntry(SOLUTIONS.name, stored, (...it) => this.#reword("name", ...it)),
      onEntry(SOLUTIONS.delete, stored, (entry) => this.#edit(entry)),
      onEntry(SOLUTIONS.copy, entry, ({ moves }) => copyText(session, moves, message("copy.done"))),
      onEntry(SOLUTIONS.note, stored, (...it) => this.#reword("notes", ...it)),
      onEntry(SOLUTIONS.from, false, (...it) => this.#playOn(...it)),
      bind(PLAY.help, () => this.#help(), this.#isPlain ? { label: undefined } : {}),
      bind(LIST.back, () => session.remove(this)),
      bind(PLAY.quit, () => session.quit(), { label: undefined }),
    ];
  }

  /** A digit plays back the entry of that number. */
  type(key: string): void {
    const entry = this.#entryNumbered(key);
    if (entry) this.#watch(entry);
  }

  async handle(input: Input): Promise<void> {
    if (input.type === "line") return await this.#runLine(input.text.trim());
    const clicked = clickedRow(input);
    // The first click shows the entry's facts, and the second plays it back.
    if (clicked === this.#cursor.index) return this.#watch(this.#entries[clicked]);
    this.#cursor.index = clicked ?? this.#cursor.index;
    this.#cursor.followWheel(input);
  }

  get #title(): Text[] {
    return [...this.#play.title(), message("solutions.title")];
  }

  get #undos(): { undo: Undo; solution: Solution }[] {
    return undos.get(this.#play.match.level)!;
  }

  /** Lists the entries anew, and selects the one with these moves. */
  #refresh(moves?: string, name?: string): void {
    const entries = this.#entries = entriesOf(this.#session, this.#play);
    const same = entries.filter((entry) => entry.moves === moves);
    const entry = same.find(({ solution }) => solution?.name === name) ?? same[0];
    const near = Math.max(0, Math.min(this.#cursor.index, entries.length - 1));
    this.#cursor.index = entry ? entries.indexOf(entry) : near;
  }

  #entryNumbered(text: string): Entry | undefined {
    const entry = /^\d+$/.test(text) ? this.#entries[Number(text) - 1] : undefined;
    if (entry) this.#cursor.index = this.#entries.indexOf(entry);
    return entry;
  }

  async #runLine(line: string): Promise<void> {
    const { translator } = this.#session.runtime, entry = this.#entryNumbered(line);
    if (entry) return this.#watch(entry);
    const [, word, argument] = /^(\S*)\s*(.*)$/s.exec(line)!, actions = this.actions();
    // A script may also spell a key out, as in `enter`.
    const action = actions.find(({ name }) => name && isWord(translator, word, name)) ??
      actions.find(({ keys }) => keys?.includes(line.toLowerCase()));
    if (action) await action.run(argument, "");
    else this.#sayHow();
  }

  #sayHow(): void {
    const count = this.#entries.length;
    if (count > 0) this.#session.say(message("solutions.pick", { count }));
  }

  #watch(entry: Entry): void {
    const { label, moves, isHelp, solution } = entry;
    const isOptimisable = this.#play.match.game.optimize && solution && !this.#isPlain;
    const optimize = (stretch?: Stretch): void => {
      const original = this.#originalOf(entry);
      if (original) offerOptimiser(this.#session, { ...original, stretch });
    };
    this.#viewer = watch(this.#session, this.#play, label, moves, isHelp, {
      list: this,
      optimize: isOptimisable ? optimize : undefined,
    });
  }

  /** Without a number of moves, play goes on from the last. */
  #playOn({ moves: text, isHelp, scores }: Entry, typed = ""): void {
    const moves = parseRecorded(this.#play.match.game, text);
    if ("refusal" in moves) return this.#session.say(moves.refusal, "bad");
    const count = typed ? Number(typed) : moves.length - (scores ? 1 : 0);
    if (!/^\d*$/.test(typed) || count > moves.length) {
      return this.#session.say(message("solutions.whichMove", { count: moves.length }), "bad");
    }
    this.#session.remove(this);
    this.#play.takeOver(moves.slice(0, count), isHelp && count > 0);
  }

  #reword(field: keyof Wording, entry: Entry, typed?: string): void {
    const give = (text: string): void => this.#edit(entry, { [field]: text || undefined });
    const isNotes = field === "notes", old = entry.solution?.[field] ?? "";
    if (typed !== undefined || !entry.solution) {
      return give(isNotes ? withLineEnds(typed ?? "") : typed ?? "");
    }
    (isNotes ? askLines : ask)(this.#session, message(`solutions.ask.${field}`), old, (text) => {
      if (text !== old) give(text);
    });
  }

  /** Without a wording the solution is deleted. */
  #edit({ solution, label }: Entry, wording?: Wording): void {
    const session = this.#session,
      { progress } = session.runtime,
      { game, level } = this.#play.match;
    if (!solution) return session.say(message("solutions.notStored"), "bad");
    const isLent = progress.isLent(game, level, solution);
    const undo = progress.editSolution(game, level, solution, wording);
    if (!undo) return session.say(message("solutions.unchanged"), "bad");
    this.#undos.push({ undo, solution });
    this.#isPlain = false;
    this.#refresh(wording && solution.moves, { ...solution, ...wording }.name);
    if (wording) return;
    const { collection, title } = solution;
    const place = listText([...collection ? [collection] : [], title || message("stats.unnamed")]);
    session.say(sentences(
      message("solutions.deleted", { label }),
      isLent ? message("solutions.deletedThere", { place }) : undefined,
      progress.isSolved(game, level) ? undefined : message("solutions.nowUnsolved"),
      message("solutions.bringBack"),
    ));
  }

  #undo(): void {
    const last = this.#undos.at(-1);
    if (!last) return this.#session.say(message("solutions.noEdits"));
    if (!last.undo()) return this.#session.say(message("solutions.unchanged"), "bad");
    this.#undos.pop();
    this.#refresh(last.solution.moves, last.solution.name);
    this.#session.say(
      message("solutions.restored", { label: solutionName(last.solution) }),
      "good",
    );
  }

  /** A typed line names a score and a stretch, as in `pushes 10-40`, and a key asks. */
  #optimizeAsAsked(entry: Entry, typed?: string): void {
    const session = this.#session, { translator } = session.runtime, { game } = this.#play.match;
    const original = this.#originalOf(entry);
    if (!original) return;
    if (typed === undefined) return offerOptimiser(session, original);
    const metrics = Object.keys(original.scores), count = original.moves.length;
    const [, word, range] = /^(\D*?)\s*(\d.*)?$/s.exec(typed)!;
    const by = word ? typedMetric(translator, game, metrics, word) : "moves";
    const stretch = range ? typedStretch(range, count) : undefined;
    if (by && (stretch || !range)) {
      const screen = new OptimiserScreen(
        session,
        { ...original, stretch },
        by,
        USUAL_SECONDS * 1000,
      );
      return session.push(screen);
    }
    const names = listText(metrics.map((metric) => metricName(translator, game, metric)));
    const example = `${localWord(translator, "optimize")} ${this.#cursor.index + 1}`;
    session.say(message("optimiser.how", { example, names, count }), "bad");
  }

  /** The result would make the level count as solved, so one that is not gets none. */
  #originalOf({ label, moves, solution }: Entry): Original | undefined {
    const session = this.#session, { game, level } = this.#play.match;
    const finding = checkMoves(game, level, moves, { stopAtWin: true });
    if (finding.status !== "solved") return void session.say(message("optimiser.noWin"), "bad");
    if (!session.runtime.progress.isSolved(game, level)) {
      return void session.say(message("optimiser.unsolved"), "bad");
    }
    const done = (better?: string): void => {
      if (session.isOver) return;
      this.#isPlain = false;
      this.#refresh(better ?? moves, better ? undefined : solution?.name);
      if (!better) return;
      // The replay that asked shows a solution that is now outdated, and may have had no list.
      if (this.#viewer) session.remove(this.#viewer);
      if (session.top !== this) session.push(this);
    };
    const names = this.#play.solutionTitles(), { scores } = finding;
    return {
      game,
      level,
      title: this.#play.title(),
      label,
      names,
      done,
      scores,
      moves: finding.moves,
    };
  }

  #help(): void {
    const session = this.#session, actions = this.actions();
    const own = actions.filter(({ id }) => id.startsWith("solutions."));
    const rows = own.flatMap((action): Row[] => {
      const ways = session.mode.waysTo(action, actions);
      return ways.length
        ? [{ label: listText(ways, "text.words"), detail: message(action.help) }]
        : [];
    });
    showTable(session, { screen: "help", title: [...this.#title, message("help.title")] }, [
      { label: message("solutions.help") },
      { label: "" },
      ...rows,
    ]);
  }
}

/** The best by each score come first. A recording of the file that is stored too is listed once. */
function entriesOf(session: Session, { match: { game, level, history } }: Play): Entry[] {
  const stored = session.runtime.progress.solutions(game, level);
  const current = formatMoves(game, history.moves());
  const isCurrent = ({ moves, origin }: Solution): boolean =>
    moves === current && origin !== "imported";
  const ofStore = (solution: Solution): Entry => ({
    label: solutionName(solution),
    detail: `${shortScores(solution.scores)}  ${dayOf(solution)}`,
    badge: solutionBadge([solution]),
    about: aboutText(session, game, solution, stored),
    moves: solution.moves,
    scores: solution.scores,
    isHelp: solution.origin !== "own" && !isCurrent(solution),
    solution,
  });
  const ofFile = ({ title, author, moves, isSavedGame }: Recording): Entry => {
    const finding = checkMoves(game, level, moves, { stopAtWin: true });
    const scores = finding.status === "solved" ? finding.scores : undefined;
    const name = title || message("replay.fromFile"), where = message("solutions.inFile");
    return {
      label: author ? message("solutions.by", { solution: name, author }) : name,
      detail: scores ? listText([shortScores(scores), where], "solutions.columns") : where,
      badge: scores ? undefined : isSavedGame ? "started" : "invalid",
      about: message("solutions.fromFile", { finding: findingText(game, finding) }),
      moves,
      scores,
      isHelp: !isSavedGame,
    };
  };
  return [
    ...current && !stored.some(isCurrent)
      ? [{ label: message("replay.current"), moves: current, isHelp: false }]
      : [],
    ...[...new Set([...bestSolutions(stored), ...stored])].map(ofStore),
    ...(level.solutions ?? []).filter((one) => !stored.some(copiesOf(game, one))).map(ofFile),
  ];
}

function aboutText(
  { runtime: { translator } }: Session,
  game: Game,
  solution: Solution,
  all: readonly Solution[],
): Text {
  const { scores, ms, collection, notes, author } = solution;
  const hasRivals = all.length > 1 && game.keepsScore !== false;
  const leads = Object.keys(scores).filter((metric) =>
    hasRivals && bestBy(metric, all) === solution
  )
    .map((metric) => metricName(translator, game, metric));
  const facts = [
    scoresText(game, scores),
    ms >= 1000 && clockText(ms),
    dayOf(solution),
    collection,
  ];
  const about = sentences(
    message("solutions.facts", { list: listText(facts.filter((fact): fact is Text => !!fact)) }),
    author ? message("browser.author", { author }) : undefined,
    leads.length
      ? message("solutions.fewest", { metric: listText(leads, "solutions.and") })
      : undefined,
  );
  return notes ? listText([about, notes], "solutions.lines") : about;
}
