import type { Command } from "./command.ts";
import type { Game } from "./game.ts";
import type { LevelPack } from "./level.ts";
import type { MessagePack } from "./messages.ts";
import type { Renderer, Theme } from "./renderer.ts";

/** The newest version of the plugin API that this release understands. */
export const API_VERSION = 1;

/** A game whose modules are imported when it is first wanted. The menus need only these fields. */
export interface LazyGame extends Pick<Game, "id" | "defaultFile"> {
  /** Gives the game. */
  load(): Promise<Game>;
}

/** A bundle of additions. The built-in games, renderers and languages come the same way. */
export interface Plugin {
  /** Lower-case letters, digits and dashes. */
  readonly id: string;
  /** The {@link API_VERSION} that it was written for. */
  readonly api: number;
  /** New games. */
  readonly games?: readonly Game[];
  /** New games that are loaded on demand. Those of an installed plugin load with its one module. */
  readonly lazyGames?: readonly LazyGame[];
  /** New ways to show games. */
  readonly renderers?: readonly Renderer[];
  /** Commands offered in every game. */
  readonly commands?: readonly Command[];
  /** New languages, or more keys for known ones. */
  readonly messages?: readonly MessagePack[];
  /** New colours. */
  readonly themes?: readonly Theme[];
  /** New levels, for any game. */
  readonly levels?: readonly LevelPack[];
}
