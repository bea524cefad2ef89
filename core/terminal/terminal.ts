/** The standard streams and the process around them. */
export interface Terminal {
  /** Which of the streams are a terminal rather than a pipe or a file. */
  readonly isTerminal: {
    readonly input: boolean;
    readonly output: boolean;
    readonly error: boolean;
  };
  write(text: string): void;
  writeError(text: string): void;
  /** The next piece of input, or nothing at its end. */
  read(): Promise<string | undefined>;
  size(): { readonly columns: number; readonly rows: number };
  setRaw(raw: boolean): void;
  /** Calls back when the screen has to be set up again: after a resize, or a stop and continue. */
  onDisturbed(listener: () => void): void;
  /** Calls back before a signal stops the process, where the system has such a thing. */
  onStop?(listener: () => void): void;
  /** Calls back before the process ends, for whatever reason can be caught. */
  onExit(listener: () => void): void;
}
