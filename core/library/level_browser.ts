import { type Message, message, type Row, type Text } from "../api/mod.ts";
import { type Action, bind, LIST } from "../keys/actions.ts";
import { folded, listText, problemText } from "../language/phrases.ts";
import { scoresText } from "../play/moves.ts";
import { showTable } from "../session/dialogs.ts";
import { clickedRow, ListCursor } from "../session/menu.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { bestText, solutionBadge } from "../solutions/scores.ts";
import { bestScores } from "../solutions/store.ts";
import { LineEditor } from "../terminal/line_editor.ts";
import { type Course, findByPassword, type LevelNode } from "./course.ts";
import { courseName, gameName, levelName } from "./names.ts";

/** In the list of a course's levels, typing searches or enters a password. */
export class LevelBrowser implements Screen {
  readonly isTyping = true;
  readonly #session: Session;
  readonly #course: Course;
  readonly #open: (node: LevelNode) => void;
  readonly #search = new LineEditor();
  #searchable?: readonly string[];
  #matches: readonly LevelNode[];
  readonly #cursor: ListCursor;

  constructor(session: Session, course: Course, at: LevelNode, open: (node: LevelNode) => void) {
    this.#session = session;
    this.#course = course;
    this.#open = open;
    this.#matches = course.nodes;
    this.#cursor = new ListCursor(() => this.#matches.length - 1, at.number - 1);
  }

  /** In line mode `level N` picks from the printed list. */
  print(): void {
    const rows = this.#course.nodes.map((node) => this.#row(node));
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
    return [
      ...this.#cursor.actions({ besideTyping }),
      bind(LIST.choose, () => this.#choose(), { besideTyping, label: "key.play" }),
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
    this.#matches = nodes.filter((node, index) =>
      node === exact || words.every((word) => this.#searchable![index].includes(word))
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
      message("browser.solved", { solved, count: course.nodesOf(node?.section).length }),
    ];
  }

  #row(node: LevelNode): Row {
    const { translator, progress } = this.#session.runtime;
    const { game } = this.#course;
    const solutions = progress.solutions(game, node.level);
    const fallback = this.#course.isLocked(node)
      ? "locked"
      : progress.isVisited(game, node.level)
      ? "started"
      : undefined;
    return {
      label: message("browser.row", { number: node.number, title: levelName(translator, node) }),
      badge: node.level.problem ? "invalid" : solutionBadge(solutions) ?? fallback,
      detail: Object.values(bestScores(solutions)).join("/"),
    };
  }

  #about(node: LevelNode | undefined): Text {
    if (!node) return this.#passwordTrouble() ?? message("browser.noMatch");
    const { level } = node;
    if (level.problem) return problemText(level.problem);
    if (this.#course.isLocked(node)) return message("browser.locked");
    const { game } = this.#course;
    const solutions = this.#session.runtime.progress.solutions(game, level);
    const facts = [
      solutions.length > 0 && message("score.best", { scores: bestText(game, solutions) }),
      level.par && game.keepsScore !== false &&
      message("score.par", { scores: scoresText(game, level.par) }),
      level.author && message("browser.author", { author: level.author }),
    ].filter((fact) => typeof fact === "object");
    const description = this.#session.describe(level);
    if (description && solutions.length === 0) return description;
    return facts.length > 0 ? listText(facts, "text.sentences") : level.notes ?? "";
  }
}
