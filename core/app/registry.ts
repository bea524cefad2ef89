import {
  API_VERSION,
  type Command,
  type Game,
  InputError,
  type LazyGame,
  type LevelPack,
  type Message,
  message,
  type MessagePack,
  type Plugin,
  type Renderer,
  type Theme,
} from "../api/mod.ts";
import { withSearches } from "../search/jobs.ts";

const KINDS = ["renderers", "commands", "messages", "themes", "levels"] as const;

/** A plugin's manifest may name what its code adds, so that the code can wait until it is needed. */
export interface Provides {
  readonly games?: readonly string[];
  readonly renderers?: readonly string[];
  readonly commands?: readonly string[];
}

export interface WaitingCode {
  readonly provides: Provides;
  /** Runs the code once, and gives the whole plugin. */
  load(): Promise<{ plugin: Plugin; module?: string }>;
  /** Hears that the whole plugin has taken its place. */
  registered(): void;
  /** Words a failure to load or register it. */
  failure(error: unknown): Message;
  /** Tells the player of a failure that stops nothing else. */
  warn(failure: Message): void;
}

/** This is the URL from which a worker can load an outside plugin's games, or code that has not run. */
type Code = string | WaitingCode | undefined;

/** The registry holds all that plugins have added. The first of each kind is the default. */
export class Registry {
  /** Every game is listed here, whether or not its code has been loaded. */
  readonly gameIndex: LazyGame[] = [];
  readonly renderers: Renderer[] = [];
  readonly commands: Command[] = [];
  readonly messages: MessagePack[] = [];
  readonly builtInMessages: readonly MessagePack[];
  readonly themes: Theme[] = [];
  readonly levels: LevelPack[] = [];
  readonly #reserved: readonly string[];
  readonly #loadedGames = new Map<string, Game>();
  readonly #builtIns: readonly Plugin[];
  /** A name such as `game:ID` belongs to the plugin that had it first. */
  readonly #owners = new Map<string, Plugin>();
  readonly #modules = new Map<Plugin, Code>();
  readonly #failed = new Set<Plugin>();

  /** No game can have one of the `reserved` ids. */
  constructor(builtIns: readonly Plugin[] = [], reserved: readonly string[] = []) {
    this.#builtIns = builtIns;
    this.#reserved = reserved;
    for (const plugin of builtIns) this.register(plugin);
    this.builtInMessages = [...this.messages];
  }

  /** Adds all of a plugin or, by throwing an `InputError`, none of it. */
  register(plugin: Plugin, code?: Code): void {
    const claims = claimsOf(plugin, code);
    this.#requireRoom(plugin, claims);
    for (const claim of claims) this.#owners.set(claim, plugin);
    this.#modules.set(plugin, code);
    for (const kind of KINDS) (this[kind] as unknown[]).push(...plugin[kind] ?? []);
    for (const game of plugin.games ?? []) {
      this.#loadedGames.set(game.id, withSearches(game));
      this.gameIndex.push({
        id: game.id,
        defaultFile: game.defaultFile,
        load: () => Promise.resolve(game),
      });
    }
    this.gameIndex.push(...plugin.lazyGames ?? []);
    for (const id of providedBy(code).games ?? []) {
      const load = (): Promise<Game> => this.#wake(plugin).then(() => this.#loadedGames.get(id)!);
      this.gameIndex.push({ id, load });
    }
  }

  /** Registers a plugin in place of the outside one that has its id, if there is one. */
  replace(plugin: Plugin, module?: string): void {
    const name = `plugin:${plugin.id}`;
    const old = this.isBuiltIn(name) ? undefined : this.#owners.get(name);
    this.#requireRoom(plugin, claimsOf(plugin), old);
    for (const { id } of old?.games ?? []) this.#loadedGames.delete(id);
    this.#registerAnew([...[...this.#modules].filter(([one]) => one !== old), [plugin, module]]);
  }

  #registerAnew(plugins: readonly (readonly [Plugin, Code])[]): void {
    this.#owners.clear();
    this.#modules.clear();
    // The lists are emptied in place, because the translator holds on to `messages`.
    for (const kind of [...KINDS, "gameIndex"] as const) this[kind].length = 0;
    for (const [plugin, code] of plugins) this.register(plugin, code);
  }

  /** Runs a plugin's waiting code. The plugin keeps its place among the others. */
  async #wake(plugin: Plugin): Promise<void> {
    const code = this.#modules.get(plugin);
    if (typeof code !== "object") return;
    try {
      const { plugin: whole, module } = await code.load();
      if (!this.#modules.has(plugin)) return;
      this.#requireRoom(whole, claimsOf(whole), plugin);
      this.#registerAnew(
        Array.from(this.#modules, (entry) => entry[0] === plugin ? [whole, module] : entry),
      );
      code.registered();
    } catch (error) {
      throw new InputError(code.failure(error));
    }
  }

  /** Runs the waiting code that adds one of the `names`, or any of the kind. A failure is a warning. */
  async loadCode(kind: keyof Provides, names?: readonly string[]): Promise<void> {
    for (const [plugin, code] of [...this.#modules]) {
      const isNeeded = providedBy(code)[kind]?.some((name) => names?.includes(name) ?? true);
      if (!isNeeded || this.#failed.has(plugin)) continue;
      await this.#wake(plugin).catch(({ problem }: InputError) => {
        this.#failed.add(plugin);
        (code as WaitingCode).warn(problem.cause);
      });
    }
  }

  /** These are named by manifests, and their code has not run. */
  waiting(kind: keyof Provides): string[] {
    return [...this.#modules.values()].flatMap((code) => providedBy(code)[kind] ?? []);
  }

  /** A change can be tried on the copy. `without` is the id of an outside plugin to leave out. */
  copy(without?: string): Registry {
    const copy = new Registry(this.#builtIns, this.#reserved);
    for (const [plugin, module] of this.#modules) {
      if (!this.#builtIns.includes(plugin) && plugin.id !== without) copy.register(plugin, module);
    }
    for (const game of this.loadedGames()) {
      if (copy.hasGame(game.id)) copy.#loadedGames.set(game.id, game);
    }
    return copy;
  }

  /** A name is written `plugin:ID`, `game:ID` or `levels:GAME/ID`. */
  isBuiltIn(name: string): boolean {
    return this.#builtIns.includes(this.#owners.get(name)!);
  }

  ownerOf(name: string): string | undefined {
    return this.#owners.get(name)?.id;
  }

  has(plugin: string): boolean {
    return this.#owners.has(`plugin:${plugin}`);
  }

  hasGame(id: string): boolean {
    return this.#owners.has(`game:${id}`);
  }

  async loadGame(id: string): Promise<Game | undefined> {
    const entry = this.gameIndex.find((game) => game.id === id);
    if (entry && !this.#loadedGames.has(id)) {
      this.#loadedGames.set(id, withSearches(await entry.load()));
    }
    return this.#loadedGames.get(id);
  }

  /** A game in play offers the commands of every plugin. */
  async loadToPlay(id: string): Promise<Game> {
    const game = (await this.loadGame(id))!;
    await this.loadCode("commands");
    return game;
  }

  async loadGames(): Promise<Game[]> {
    await this.loadCode("games");
    return await this.loadOpenGames();
  }

  /** Loads the games that need no waiting code to run. */
  async loadOpenGames(): Promise<Game[]> {
    const waiting = this.waiting("games");
    await Promise.all(this.gameIndex.map(({ id }) => waiting.includes(id) || this.loadGame(id)));
    return this.loadedGames();
  }

  /** Every subcommand but play starts with the built-in games loaded, and any that it names. */
  loadedGames(): Game[] {
    return this.gameIndex.flatMap(({ id }) => this.#loadedGames.get(id) ?? []);
  }

  /** Leaves out the texts of plugins whose lazy games are all others. */
  messagesFor(game: string): MessagePack[] {
    return [...this.#modules.keys()]
      .filter(({ lazyGames }) => lazyGames?.some(({ id }) => id === game) ?? true)
      .flatMap(({ messages = [] }) => messages);
  }

  loadedGame(id: string): Game | undefined {
    return this.#loadedGames.get(id);
  }

  /** Only an outside game has a module, from which a worker loads it. */
  moduleOf(game: Pick<Game, "id">): string | undefined {
    const code = this.#modules.get(this.#owners.get(`game:${game.id}`)!);
    return typeof code === "string" ? code : undefined;
  }

  /** Packs are played and numbered in this order. */
  packsOf(game: Pick<Game, "id">): LevelPack[] {
    const rank = ({ difficulty }: LevelPack): number => difficulty ?? Number.MAX_VALUE;
    return this.levels.filter((pack) => pack.game === game.id).sort((a, b) => rank(a) - rank(b));
  }

  languages(): MessagePack[] {
    const named = this.messages.filter((pack) => pack.name);
    return named.filter((pack) => named.find(({ id }) => id === pack.id) === pack);
  }

  /** What a theme leaves out comes from those that it extends. */
  theme(id: string | undefined): Theme {
    const chain = new Set<Theme>();
    for (let next = id; next !== undefined;) {
      const theme = this.themes.find((candidate) => candidate.id === next);
      if (!theme || chain.has(theme)) break;
      chain.add(theme);
      next = theme.extends;
    }
    return [...chain.add(this.themes[0])].reduceRight((base, theme) => ({
      ...base,
      ...theme,
      styles: { ...base.styles, ...theme.styles },
      looks: mergedLooks(base.looks, theme.looks),
    }));
  }

  #requireRoom(plugin: Plugin, claims: readonly string[], leaving?: Plugin): void {
    if (plugin.api > API_VERSION) {
      const params = { plugin: plugin.id, api: plugin.api, known: API_VERSION };
      throw new InputError(message("error.pluginTooNew", params));
    }

    const isOurs = (claim: string): boolean =>
      this.isBuiltIn(claim) ||
      claim.startsWith("game:") && this.#reserved.includes(claim.slice("game:".length));
    const rivalFor = (claim: string): Plugin | undefined =>
      this.#owners.get(claim) === leaving ? undefined : this.#owners.get(claim);
    const claim = claims.find((one, index) =>
      isOurs(one) || rivalFor(one) || claims.indexOf(one) < index
    );
    if (!claim) return;
    const params = { plugin: plugin.id, clash: claimText(claim) }, owner = rivalFor(claim)?.id;
    if (isOurs(claim)) throw new InputError(message("error.pluginClashBuiltIn", params));
    if (owner) throw new InputError(message("error.pluginClash", { ...params, owner }));
    throw new InputError(message("error.pluginClashInside", params));
  }
}

/** A theme may change one field of a look and keep the rest. */
function mergedLooks(base: Theme["looks"] = {}, own: Theme["looks"] = {}): Theme["looks"] {
  const merged = Object.entries(own).map(([name, look]) => [name, { ...base[name], ...look }]);
  return { ...base, ...Object.fromEntries(merged) };
}

function providedBy(code: Code): Provides {
  return typeof code === "object" ? code.provides : {};
}

/** Languages are not among the names that only one plugin may have, since their packs add up. */
function claimsOf(plugin: Plugin, code?: Code): string[] {
  const { games = [], renderers = [], commands = [] } = providedBy(code);
  return [
    `plugin:${plugin.id}`,
    ...games.map((id) => `game:${id}`),
    ...renderers.map((id) => `renderer:${id}`),
    ...commands.map((name) => `command:${name}`),
    ...[...plugin.games ?? [], ...plugin.lazyGames ?? []].map(({ id }) => `game:${id}`),
    ...(plugin.renderers ?? []).map(({ id }) => `renderer:${id}`),
    ...(plugin.commands ?? []).flatMap(({ name }) => name ? [`command:${name}`] : []),
    ...(plugin.themes ?? []).map(({ id }) => `theme:${id}`),
    ...(plugin.levels ?? []).map(({ game, id }) => `levels:${game}/${id}`),
  ];
}

function claimText(claim: string): Message {
  const [kind, name] = claim.split(/:(.*)/s), [game, pack] = name.split("/");
  return message(`plugin.name.${kind}`, kind === "levels" ? { game, pack } : { name });
}
