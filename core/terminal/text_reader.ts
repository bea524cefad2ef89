/** Gives the next piece of a stream as text, or nothing at its end. */
export function textReader(
  stream: { read(buffer: Uint8Array): Promise<number | null> },
  isRawWindowsConsole: () => boolean,
): () => Promise<string | undefined> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  return async () => {
    // A terminal that hung up fails where a pipe would end.
    const length = await stream.read(buffer).catch(() => undefined);
    // The Windows console reports Ctrl+Z as the end of input, even in raw mode.
    if (length === null && isRawWindowsConsole()) return "\x1a";
    if (length === null || length === undefined) return undefined;
    return decoder.decode(buffer.subarray(0, length), { stream: true });
  };
}
