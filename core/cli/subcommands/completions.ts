import { message } from "../../messages.ts";
import { offersOf } from "../completions/offers.ts";
import { SCRIPTS } from "../completions/scripts.ts";
import { type Subcommand, UsageError } from "../subcommand.ts";

/** Prints a shell's completion script. */
export const run: Subcommand = (invocation) => {
  const { runtime, operands: [name] } = invocation;
  const script = SCRIPTS.get(name?.toLowerCase());
  if (!script) {
    const choices = [...SCRIPTS.keys()].join(", ");
    throw new UsageError(
      name === undefined
        ? message("error.shellMissing", { choices })
        : message("error.unknownShell", { name, choices }),
    );
  }
  runtime.system.terminal.write(script(offersOf(invocation)));
  return Promise.resolve(0);
};
