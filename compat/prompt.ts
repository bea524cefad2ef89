// Stands in for `@cliffy/prompt`, on top of `prompts`.

/** What a shell reports after Ctrl-C. */
const INTERRUPTED = 130;

async function ask<T>(question: object): Promise<T> {
  // The bundle in the compiled program has neither of these globals, and `prompts` needs both.
  const require = (await import("node:module")).createRequire(import.meta.url);
  Object.assign(globalThis, { require, process: (await import("node:process")).default });
  // `prompts` knows this variable, but not NO_COLOR.
  if (Deno.noColor) Deno.env.set("NODE_DISABLE_COLORS", "1");
  const { default: prompts } = await import("prompts");
  const onCancel = (): never => Deno.exit(INTERRUPTED);
  return (await prompts({ ...question, name: "answer" }, { onCancel })).answer;
}

export const Select = {
  prompt(
    { message, options }: { message: string; options: { name: string; value: string }[] },
  ): Promise<string> {
    const choices = options.map(({ name, value }) => ({ title: name, value }));
    return ask({ type: "select", message, choices, hint: " " });
  },
};

export const Input = {
  prompt: (options: { message: string }): Promise<string> => ask({ type: "text", ...options }),
};

export const Confirm = {
  prompt(
    { message, default: initial, active: yes, inactive: no }: {
      message: string;
      default: boolean;
      active: string;
      inactive: string;
    },
  ): Promise<boolean> {
    const keys = { [yes[0]]: "y", [no[0]]: "n" };
    return ask({
      type: "confirm",
      message,
      initial,
      yes,
      no,
      yesOption: `(${yes[0].toUpperCase()}/${no[0]})`,
      noOption: `(${yes[0]}/${no[0].toUpperCase()})`,
      // `prompts` shows any words but knows only y and n, so its key handler is given those.
      onRender(this: { _(key: string): void }) {
        this._ = (key) => Object.getPrototypeOf(this)._.call(this, keys[key.toLowerCase()] ?? key);
      },
    });
  },
};
