/**
 * Everything that knows how an earlier release stored its data. The features read only today's
 * formats.
 *
 * A file is upgraded in memory each time that it is read, and reaches the disk in today's format
 * when it is next saved. So start-up pays nothing, a full or read-only disk loses nothing, and a
 * file that is copied in from an old folder later opens too.
 */

/** One JSON value of a file, not yet checked. */
export type StoredRecord = Readonly<Record<string, unknown>>;

/** Upgrades one kind of file. It may throw if the file makes no sense, which sets the file aside. */
interface Migration {
  /** Matches names under the data folder. */
  readonly files: RegExp;
  /** Gets the file's records, and gives them back unchanged if they are in today's format. */
  upgrade(records: StoredRecord[]): StoredRecord[];
}

const MIGRATIONS: readonly Migration[] = [];

/** The records of a stored file, in today's format. */
export function upgraded(name: string, records: StoredRecord[]): StoredRecord[] {
  return MIGRATIONS.reduce(
    (records, { files, upgrade }) => files.test(name) ? upgrade(records) : records,
    records,
  );
}
