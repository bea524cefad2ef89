// Changes a level inside its file, one thing at a time. An edit is taken only if the file then reads
// back with that one change and no other.

import type { Collection, Editor, Level, Recording } from "../../api/mod.ts";
import { readBack, type Writer } from "../../library/level_text.ts";
import {
  areSame,
  areSameRecording,
  bareMoves,
  creditsOf,
  differingFields,
  haveSameBoard,
  haveSameHeader,
  valueOf,
  withField,
} from "./comparing.ts";
import { asWritten, type Layout, layoutOf, writersFor } from "./parsed_file.ts";
import { following, removing, replacing, twins, withMovesChanged } from "./text_edits.ts";
import { type Line, linesOf, textOf } from "./text_file.ts";

/** A reader looks at a level's neighbours to tell whose a line is. So many on each side will do. */
const NEIGHBOURS = 2;

/** The file with each of its levels as near to the wanted one as the format allows. */
export async function patched(
  editor: Editor,
  given: Layout,
  wanted: readonly Level[],
): Promise<Layout> {
  let layout = given, writers: Writer[] | undefined;
  for (const [place, level] of wanted.entries()) {
    // A level may share a line with its neighbours, or have one in the file's header.
    for (const reach of layout.starts ? [0, 1] : [0]) {
      if (areSame(layout.collection.levels[place], level)) break;
      const patch = await Patch.on(
        layout,
        place,
        reach,
        editor,
        writers ??= await writersFor(given),
      );
      await patch.towards(level);
      const result = await layoutOf(layout, patch.lines());
      if (result.collection.levels.length === wanted.length) layout = result;
    }
  }
  return layout;
}

/** The work on one level. */
class Patch {
  readonly #layout: Layout;
  readonly #editor: Editor;
  readonly #writers: readonly Writer[];
  /** The lines that may be edited, and their text as it is by now. */
  readonly #start: number;
  readonly #end: number;
  #text: string;
  /** As much of the file as has to be read around that text, and what is read there. */
  #above: string;
  #below: string;
  #read: Collection;
  #place: number;

  private constructor(
    layout: Layout,
    place: number,
    reach: number,
    editor: Editor,
    writers: readonly Writer[],
  ) {
    const { lines, starts, collection } = this.#layout = layout;
    this.#editor = editor;
    this.#writers = writers;
    this.#start = starts?.[place - reach] ?? 0;
    this.#end = starts?.[place + 1 + reach] ?? lines.length;
    this.#text = textOf(lines.slice(this.#start, this.#end));
    this.#above = textOf(lines.slice(0, this.#start));
    this.#below = textOf(lines.slice(this.#end));
    this.#read = collection;
    this.#place = place;
  }

  /** Each attempt is read back, so a long file is cut down if that makes no difference. */
  static async on(...parts: [Layout, number, number, Editor, readonly Writer[]]): Promise<Patch> {
    const patch = new Patch(...parts), [{ game, name, lines, starts, collection }, place] = parts;
    const from = Math.max(0, place - NEIGHBOURS),
      to = Math.min(collection.levels.length, place + NEIGHBOURS + 1);
    if (!starts || to - from === collection.levels.length) return patch;
    const part = (start: number, end?: number): string => textOf(lines.slice(start, end));
    const above = part(0, Math.min(starts[0], patch.#start)) + part(starts[from], patch.#start),
      below = part(patch.#end, starts[to]) + part(Math.max(starts.at(-1)!, patch.#end));
    const read = await readBack(game, above + patch.#text + below, name);
    const isAlike = read.levels.length === to - from &&
      read.levels.every((level, at) => areSame(level, collection.levels[from + at]));
    if (isAlike) {
      [patch.#above, patch.#below, patch.#read, patch.#place] = [above, below, read, place - from];
    }
    return patch;
  }

  async towards(wanted: Level): Promise<void> {
    const { kept, added } = paired(this.#level.solutions ?? [], wanted.solutions ?? []);
    const old = this.#level.solutions ?? [];
    for (let at = old.length - 1; at >= 0; at--) {
      if (kept[at]) continue;
      const after = { ...this.#level, solutions: this.#level.solutions!.toSpliced(at, 1) };
      if (!await this.#change(after, { otherwise: removing(this.#text, old[at].moves) })) return;
    }
    await this.#changeBoard(wanted, kept.filter((recording) => recording !== undefined));
    if (!haveSameBoard(this.#level, wanted)) return;
    for (const field of differingFields(this.#level, wanted)) {
      const value = valueOf(this.#level, field), other = valueOf(wanted, field);
      await this.#change(withField(this.#level, field, wanted), {
        first: value && other && field.name !== "par" ? replacing(this.#text, value, other) : [],
        otherwise: other ? [] : removing(this.#text, value).take(1),
      });
    }
    for (const recording of added) {
      await this.#change({
        ...this.#level,
        solutions: [...this.#level.solutions ?? [], recording],
      });
    }
  }

  /** The whole file. A line keeps its own line end, and a new one takes its neighbour's. */
  lines(): Line[] {
    const { lines } = this.#layout, old = lines.slice(this.#start, this.#end);
    const texts = linesOf(this.#text).map(({ text }) => text);
    const places = twins(texts, old.map(({ text }) => text));
    let place = -1;
    const own = texts.map((text, at) => {
      place = texts.length === old.length ? at : places[at] ?? place + 1;
      return { text, end: (old[place] ?? old.at(-1) ?? lines[0]).end };
    });
    return [...lines.slice(0, this.#start), ...own, ...lines.slice(this.#end)];
  }

  get #level(): Level {
    return this.#read.levels[this.#place];
  }

  /** The moves change along with it, since a reader may know them by their winning. */
  async #changeBoard({ board, variant }: Level, solutions: readonly Recording[]): Promise<void> {
    const level = this.#level, after = { ...level, board, variant };
    const pairs = solutions.map(({ moves }, at) => [level.solutions![at].moves, moves]);
    const isCarried = pairs.some(([moves, others]) => moves !== others);
    if (haveSameBoard(level, after) && !isCarried) return;
    const carry = (text: string): string => isCarried ? withMovesChanged(text, pairs) : text;
    for await (const text of this.#rewrites(after, { first: [this.#text] })) {
      if (await this.#takes(carry(text), { ...after, solutions })) return;
    }
  }

  async #change(after: Level, more: MoreRewrites = {}): Promise<boolean> {
    for await (const text of this.#rewrites(after, more)) {
      if (await this.#takes(text, after)) return true;
    }
    return false;
  }

  /** The likeliest to leave all else as it is come first. */
  async *#rewrites(
    after: Level,
    { first = [], otherwise = [] }: MoreRewrites,
  ): AsyncGenerator<string> {
    const text = this.#text, before = this.#level, tried = new Set<string>();
    function* untried(texts: Iterable<string>): Generator<string> {
      for (const text of texts) if (!tried.has(text) && tried.add(text)) yield text;
    }
    yield* untried(this.#editor.rewrite?.(text, before, after) ?? []);
    yield* untried(first);
    for (const write of this.#writers) {
      const old = await this.#written(write, before), wanted = await this.#written(write, after);
      if (old && wanted) yield* untried(following(text, old, wanted));
    }
    yield* untried(otherwise);
  }

  /** After the level before it, since a format may carry lines over from one to the next. */
  async #written(write: Writer, { problem: _, ...level }: Level): Promise<string[] | undefined> {
    const { board, variant, problem } = this.#read.levels[this.#place - 1] ?? {};
    const levels = board && !problem ? [{ board, variant }, level] : [level];
    return (await asWritten(this.#layout, write, levels))?.at(-1);
  }

  async #takes(text: string, after: Level): Promise<boolean> {
    const { game, name } = this.#layout, { levels } = this.#read;
    const read = await readBack(game, this.#above + text + this.#below, name);
    const isRight = read.levels.length === levels.length && haveSameHeader(read, this.#read) &&
      read.levels.every((found, at) => {
        const wanted = at === this.#place ? after : levels[at], { variant, par } = wanted;
        // A variant may hold on for the later levels, whose turn is still to come.
        if (at > this.#place && found.variant !== variant) {
          return areSame({ ...found, variant, par }, wanted);
        }
        // A game may work out the par from the board.
        return areSame(haveSameBoard(levels[at], wanted) ? found : { ...found, par }, wanted);
      });
    if (isRight) [this.#text, this.#read] = [text, read];
    return isRight;
  }
}

/** To be tried before what the writers suggest, and after it. */
interface MoreRewrites {
  readonly first?: Iterable<string>;
  readonly otherwise?: Iterable<string>;
}

/** What has become of each of a file's recordings, as it is or with its moves turned, and the rest. */
function paired(
  old: readonly Recording[],
  wanted: readonly Recording[],
): { kept: (Recording | undefined)[]; added: Recording[] } {
  const added = [...wanted];
  const kept = old.map((recording, at) => {
    const [next] = added;
    const isLike = next && creditsOf(next) === creditsOf(recording) &&
      bareMoves(next).length === bareMoves(recording).length;
    const isAnother = isLike && old.length > wanted.length && !areSameRecording(next, recording) &&
      old.slice(at + 1).some((later) => areSameRecording(later, next));
    return isLike && !isAnother ? added.shift() : undefined;
  });
  return { kept, added };
}
