import { message, type Row } from "../api/mod.ts";
import { type Action, type ActionInfo, bind, LINE, LIST, PLAY } from "../keys/actions.ts";
import { isWord } from "../keys/keymap.ts";
import type { Input, Screen, View } from "./screen.ts";
import type { Session } from "./session.ts";

export interface MenuItem extends Row {
  /** Typing this word picks the item too. */
  readonly word?: string;
  choose(): void | Promise<void>;
  /** The left and right keys call this. */
  adjust?(step: number): void;
  forget?(): void;
  /** This is shown while the item is selected. */
  preview?(): Pick<View, "scene" | "description">;
}

/** A page is built anew for each frame, so it is never stale. */
export interface MenuPage extends Pick<View, "screen" | "title" | "description"> {
  readonly items: readonly MenuItem[];
  readonly actions?: readonly Action[];
  /** These items lie in submenus, and typing the word of one goes straight to it. */
  readonly shortcuts?: readonly MenuItem[];
  /** A letter selects the next item whose word starts with it. */
  readonly jumpsToLetter?: boolean;
  /** Levels that are pasted here are played. */
  readonly opensPaste?: boolean;
  /** The key bar says this of Enter, where it does not open the item. */
  readonly enterLabel?: string;
  /** Leaving this menu leaves the program. */
  readonly isRoot?: boolean;
}

/** An item is chosen by arrows, mouse, number or word. */
export class Menu implements Screen {
  readonly #session: Session;
  readonly #page: () => MenuPage;
  readonly #cursor: ListCursor;

  constructor(session: Session, page: () => MenuPage, selected = 0) {
    this.#session = session;
    this.#page = page;
    this.#cursor = new ListCursor(() => page().items.length - 1, selected);
  }

  view(): View {
    const { items, screen, title, description } = this.#page();
    const item = this.#selectedOf(items);
    return {
      screen,
      title,
      description,
      list: {
        length: items.length,
        row: (index) => items[index],
        selected: this.#cursor.index,
        hasPreviews: items.some((item) => item.preview?.().scene),
      },
      onScreen: () => item.preview?.(),
    };
  }

  actions(): Action[] {
    const session = this.#session;
    const { items, isRoot, enterLabel, actions = [] } = this.#page();
    const item = this.#selectedOf(items), label = item.adjust ? "key.change" : enterLabel;
    return [
      ...this.#cursor.actions(),
      bind(LIST.adjust, (way) => item.adjust?.(way === "previous" ? -1 : 1)),
      bind(LIST.choose, () => item.choose(), label ? { label } : {}),
      ...item.forget ? [bind(LIST.forget, item.forget)] : [],
      ...actions,
      ...isRoot ? [] : [bind(LIST.back, () => session.remove(this))],
      ...[PLAY.quit, LINE.end].map((info) => bind(info, () => session.quit())),
    ];
  }

  /** A digit picks the item of that number. */
  type(key: string): void | Promise<void> {
    const { items, jumpsToLetter } = this.#page();
    if (!jumpsToLetter) return /^\d$/.test(key) ? this.#choose(Number(key) - 1) : undefined;
    const matches = items.flatMap(({ word }, index) =>
      word?.[0] === key.toLowerCase() ? [index] : []
    );
    this.#cursor.index = matches.find((index) => index > this.#cursor.index) ?? matches[0] ??
      this.#cursor.index;
  }

  handle(input: Input): void | Promise<void> {
    if (input.type === "line") return this.#pick(input.text.trim().toLowerCase());
    if (input.type === "paste" && this.#page().opensPaste) return this.#openPaste(input.text);
    if (input.type !== "mouse") return;
    if (input.action === "move") this.#cursor.index = input.target.row ?? this.#cursor.index;
    this.#cursor.followWheel(input);
    return this.#choose(clickedRow(input) ?? -1);
  }

  async #openPaste(text: string): Promise<void> {
    const session = this.#session;
    if (!await session.routes.openPaste(session, text)) {
      session.say(message("paste.noLevel"), "bad");
    }
  }

  async #pick(typed: string): Promise<void> {
    const { translator } = this.#session.runtime;
    const { items, shortcuts } = this.#page();
    const means = (word?: string): boolean => word !== undefined && isWord(translator, typed, word);
    const index = items.findIndex((item, index) => typed === String(index + 1) || means(item.word));
    if (index >= 0) return this.#choose(index);
    const shortcut = shortcuts?.find((item) => means(item.word));
    if (shortcut) return shortcut.choose();

    const [word, number] = typed.split(/\s+/), doomed = items[Number(number) - 1];
    if (doomed?.forget && isWord(translator, word, "forget")) return doomed.forget();
    // A script may also spell a key out, as in `enter`.
    const actions = this.actions();
    const named = actions.find(({ name }) => means(name)) ??
      actions.find(({ keys }) => keys?.includes(typed));
    if (named) await named.run("", "");
    else this.#session.say(message("menu.pick", { count: items.length }));
  }

  #choose(index: number): void | Promise<void> {
    const item = this.#page().items[index];
    if (!item) return;
    this.#cursor.index = index;
    return item.choose();
  }

  #selectedOf(items: readonly MenuItem[]): MenuItem {
    this.#cursor.index = Math.min(this.#cursor.index, items.length - 1);
    return items[this.#cursor.index];
  }
}

const PAGE = 10;

// deno-fmt-ignore
const STEPS: Readonly<Record<string, number>> = {
  up: -1, down: 1, wheelUp: -1, wheelDown: 1,
  pageUp: -PAGE, pageDown: PAGE, first: -Infinity, last: Infinity,
};

export class ListCursor {
  index: number;
  readonly #last: () => number;

  constructor(last: () => number, index = 0) {
    this.#last = last;
    this.index = index;
  }

  actions(changes?: Partial<ActionInfo>): Action[] {
    const move = (way: string): void => this.#move(way);
    return [
      bind(LIST.move, move, changes),
      bind(LIST.jump, move, { ...changes, label: undefined }),
    ];
  }

  followWheel(input: Input): void {
    if (input.type === "mouse" && Object.hasOwn(STEPS, input.action)) this.#move(input.action);
  }

  #move(way: string): void {
    this.index = Math.max(0, Math.min(this.#last(), this.index + STEPS[way]));
  }
}

export function clickedRow(input: Input): number | undefined {
  return input.type === "mouse" && input.action === "click" ? input.target.row : undefined;
}
