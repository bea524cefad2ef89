import { type Message, message, type Row, type Text } from "../api/mod.ts";
import { type Action, bind, LIST } from "../keys/actions.ts";
import { folded, listText, problemText } from "../language/phrases.ts";
import { parOf } from "../play/match.ts";
import { scoresOf, scoresText } from "../play/moves.ts";
import { showTable } from "../session/dialogs.ts";
import { clickedRow, ListCursor } from "../session/menu.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import {
  bestText,
  metricName,
  shortScores,
  solutionBadge,
  typedMetric,
} from "../solutions/scores.ts";
import {
  compareStandings,
  publishedScores,
  type Standing,
  standingDetail,
  standingOf,
  standingText,
} from "../solutions/standing.ts";
import { LineEditor } from "../terminal/line_editor.ts";
import { type Course, findByPassword, type LevelNode, numberInSection } from "./course.ts";
import { courseName, gameName, levelName } from "./names.ts";

/** In the list of a course's levels, typing searches or enters a password. */
export class LevelBrowser implements Screen {
  readonly isTyping = true;
  readonly #session: Session;
  readonly #course: Course;
  readonly #open: (node: LevelNode) => void;
  readonly #search = new LineEditor();
  #searchable?: readonly string[];
  #namesakes?: Map<string, LevelNode[]>;
  #matches: readonly LevelNode[];
  readonly #cursor: ListCursor;
  /** With a metric the levels are sorted by how far the player is behind in it. */
  #metric?: string;
  #sorted: readonly LevelNode[];
  /** The key bar offers sorting once there are other people's solutions to compare with. */
  #offersSorting: boolean;

  constructor(session: Session, course: Course, at: LevelNode, open: (node: LevelNode) => void) {
    this.#session = session;
    this.#course = course;
    this.#open = open;
    this.#matches = this.#sorted = course.nodes;
    this.#offersSorting = course.offersImport;
    this.#cursor = new ListCursor(() => this.#matches.length - 1, at.number - 1);
  }

  /** Sorts by the metric that was typed. If there is none of that name, it says so and gives false. */
  sortBy(typed: string): boolean {
    const { translator } = this.#session.runtime,
      { game } = this.#course,
      metrics = this.#metrics();
    const metric = typedMetric(translator, game, metrics, typed);
    const names = listText(metrics.map((one) => metricName(translator, game, one)));
    if (metric) this.#sort(metric);
    else this.#session.say(message("standing.which", { names, typed: typed.slice(0, 20) }), "bad");
    return metric !== undefined;
  }

  /** In line mode `level N` picks from the printed list. */
  print(): void {
    const rows = this.#sorted.map((node) => this.#row(node));
    showTable(this.#session, { screen: "levels", title: this.#title() }, rows);
  }

  view(): View {
    const matches = this.#matches;
    const node = matches.at(this.#cursor.index);
    const isOpen = node && !node.level.problem && !this.#course.isLocked(node);
    const { text, cursor } = this.#search;
    return {
      screen: "levels",
      title: this.#title(node),
      description: this.#about(node),
      list: {
        length: matches.length,
        row: (i) => this.#row(matches[i]),
        selected: this.#cursor.index,
      },
      scene: isOpen ? this.#course.preview(node) : { board: [], status: [] },
      prompt: { label: message("browser.search"), text, cursor },
    };
  }

  actions(): Action[] {
    const besideTyping = true;
    const back = (): void =>
      this.#search.text ? this.#edit((search) => search.text = "") : this.#session.remove(this);
    const sortOn = (): void => {
      const metrics = this.#metrics();
      this.#sort(metrics[metrics.indexOf(this.#metric!) + 1]);
    };
    const label = this.#offersSorting ? LIST.sort.label : undefined;
    return [
      ...this.#cursor.actions({ besideTyping }),
      bind(LIST.choose, () => this.#choose(), { besideTyping, label: "key.play" }),
      ...this.#course.game.keepsScore === false
        ? []
        : [bind(LIST.sort, sortOn, { besideTyping, label })],
      bind(LIST.back, back, { besideTyping }),
    ];
  }

  type(key: string): void {
    this.#edit((search) => search.press(key));
  }

  handle(input: Input): void {
    if (input.type === "paste") return this.#edit((search) => search.insert(input.text));
    const clicked = clickedRow(input);
    // The first click previews, and the second plays.
    if (clicked === this.#cursor.index) return this.#choose();
    this.#cursor.index = clicked ?? this.#cursor.index;
    this.#cursor.followWheel(input);
  }

  #edit(change: (search: LineEditor) => void): void {
    const query = this.#search.text;
    change(this.#search);
    if (this.#search.text !== query) this.#filter();
  }

  #choose(): void {
    const selected = this.#matches.at(this.#cursor.index);
    const isOpen = selected && !this.#course.isLocked(selected);
    const node = isOpen ? selected : findByPassword(this.#course.nodes[0], this.#search.text);
    if (node && !node.level.problem) {
      this.#session.remove(this);
      this.#open(node);
    } else if (this.#passwordTrouble()) {
      this.#session.say(this.#passwordTrouble()!, "bad");
    } else if (selected) {
      this.#session.say(message(selected.level.problem ? "level.invalid" : "level.locked"), "bad");
    }
  }

  /** What was typed may be a password that cannot be known before the file's encoding is. */
  #passwordTrouble(): Message | undefined {
    const { text: password } = this.#search;
    if (!password || !this.#course.hidesPasswords) return undefined;
    return message("error.undecodedPassword", { password });
  }

  #metrics(): string[] {
    const { game } = this.#course, { level } = this.#course.firstPlayable();
    return Object.keys(scoresOf(game, game.start(level.puzzle), 0));
  }

  /** Without a metric the levels are in playing order again, and the selected one stays so. */
  #sort(metric?: string): void {
    const { nodes } = this.#course,
      standings = metric && nodes.map((node) => this.#standing(node, metric));
    this.#metric = metric;
    this.#offersSorting = true;
    this.#sorted = standings
      ? nodes.toSorted((a, b) => compareStandings(standings[a.number - 1], standings[b.number - 1]))
      : nodes;
    this.#filter();
    if (metric) this.#cursor.index = 0;
  }

  #standing({ level }: LevelNode, metric: string): Standing {
    const { game } = this.#course, stored = this.#session.runtime.progress.solutions(game, level);
    return standingOf(metric, stored, publishedScores(game, level));
  }

  #filter(): void {
    const { translator } = this.#session.runtime;
    const { nodes } = this.#course;
    const previous = this.#matches.at(this.#cursor.index);
    this.#searchable ??= nodes.map(({ level, section = {} }) =>
      folded(
        [level, section].map((part) => translator.wording(part).title ?? "").join(" ") +
          ` ${level.author ?? ""}`,
      )
    );
    const words = folded(this.#search.text).split(" ").filter(Boolean);
    const exact = findByPassword(nodes[0], this.#search.text) ?? nodes[Number(words[0]) - 1];
    this.#matches = this.#sorted.filter((node) =>
      node === exact || words.every((word) => this.#searchable![node.number - 1].includes(word))
    );
    this.#cursor.index = Math.max(0, this.#matches.indexOf(exact ?? previous));
  }

  #title(node?: LevelNode): Text[] {
    const { translator } = this.#session.runtime;
    const course = this.#course;
    const solved = course.nodesOf(node?.section).filter((other) => course.isSolved(other)).length;
    return [
      gameName(translator, course.game),
      courseName(translator, course, node?.section),
      this.#metric
        ? message("standing.sorted", { metric: metricName(translator, course.game, this.#metric) })
        : message("browser.solved", { solved, count: course.nodesOf(node?.section).length }),
    ];
  }

  #row(node: LevelNode): Row {
    const { progress } = this.#session.runtime;
    const { game } = this.#course;
    const solutions = progress.solutions(game, node.level);
    const fallback = this.#course.isLocked(node)
      ? "locked"
      : progress.isVisited(game, node.level)
      ? "started"
      : undefined;
    return {
      label: message("browser.row", { number: node.number, title: this.#nameOf(node) }),
      badge: node.level.problem ? "invalid" : solutionBadge(solutions) ?? fallback,
      detail: this.#metric
        ? standingDetail(this.#metric, this.#standing(node, this.#metric))
        : scoresDetail(standingOf("moves", solutions)),
    };
  }

  /** Among several collections, a level without a title of its own is named with its collection. */
  #nameOf(node: LevelNode): Text {
    const { translator } = this.#session.runtime, course = this.#course;
    const titleOf = ({ level }: LevelNode): string => translator.wording(level).title ?? "";
    if (course.sections.length < 2) return levelName(translator, node);
    this.#namesakes ??= Map.groupBy(course.nodes, titleOf);
    const title = titleOf(node);
    if (title && this.#namesakes.get(title)?.length === 1) return title;
    return message("place.within", {
      name: levelName(translator, { ...node, number: numberInSection(node) }),
      within: courseName(translator, course, node.section),
    });
  }

  #about(node: LevelNode | undefined): Text {
    if (!node) return this.#passwordTrouble() ?? message("browser.noMatch");
    const { level } = node;
    if (level.problem) return problemText(level.problem);
    if (this.#course.isLocked(node)) return message("browser.locked");
    const { game } = this.#course;
    const solutions = this.#session.runtime.progress.solutions(game, level);
    if (this.#metric) return standingText(game, this.#standing(node, this.#metric));
    const standing = standingOf("moves", solutions), par = parOf(game, level);
    this.#offersSorting ||= solutions.some(({ origin }) => origin === "imported");
    const facts = [
      standing.gap
        ? standingText(game, standing)
        : solutions.length > 0 && message("score.best", { scores: bestText(game, solutions) }),
      par && game.keepsScore !== false && message("score.par", { scores: scoresText(game, par) }),
      level.author && message("browser.author", { author: level.author }),
    ].filter((fact) => typeof fact === "object");
    const description = this.#session.describe(level, game);
    if (description && solutions.length === 0) return description;
    return facts.length > 0 ? listText(facts, "text.sentences") : level.notes ?? "";
  }
}

/** A better solution than the player's own stands after it, in brackets. */
function scoresDetail({ own, known, gap }: Standing): string {
  return gap ? `${shortScores(own!)} (${shortScores(known!)})` : shortScores(known ?? {});
}
