import type { Command } from "../command.ts";
import type { Game } from "../game.ts";

/** A game for programs that have no keymap: each command lists its keys, and runs on `Turn.key`. */
export function callableByKey(game: Game): Game {
  const { controls } = game;
  return { ...game, controls: { ...controls, commands: controls?.commands?.map(withKeys) } };
}

function withKeys(command: Command): Command {
  const { bindings } = command;
  if (!bindings) return command;
  return {
    ...command,
    keys: bindings.flatMap(({ keys }) => keys),
    run(turn) {
      const argument = turn.argument ||
        bindings.find(({ keys }) => keys.includes(turn.key))?.argument;
      return command.run?.({ ...turn, argument: argument ?? "" });
    },
  };
}
