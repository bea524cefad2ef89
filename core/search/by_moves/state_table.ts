// A search meets millions of states. As strings in a Map they would fill the heap, whose overflow
// ends the process, so they are kept as bytes whose size is known exactly.

/** Each value starts with one of these bytes. A smaller byte is a whole number by itself. */
const SAME = 240, NUMBER = 241, TEXT = 242, LIST = 243, RECORD = 244, RECORD_LIKE_BASE = 245;
const TRUE = 246, FALSE = 247, NULL = 248, UNDEFINED = 249, OTHER = 250;

/** About this many bytes of the heap go to an object or a string, and to each member of an object. */
const HEAP_BYTES = { object: 48, text: 24, member: 12 };

const NO_BASE = Symbol("no base");
const float = new Float64Array(1), floatBytes = new Uint8Array(float.buffer);

type Fields = Record<string, unknown>;

/**
 * Writes plain data as bytes, which are equal exactly if the values are. A part that equals the same
 * part of the base takes one byte, so a state may carry its whole puzzle along at no cost.
 */
export class Encoder {
  bytes = new Uint8Array(256);
  /** These are the same bytes, four at a time, with zeros after the last one. */
  words = new Int32Array(this.bytes.buffer);
  length = 0;
  /** This estimates the heap that the last value holds and does not share with the base. */
  weight = 0;
  readonly #base: unknown;
  readonly #namesInBase = new Map<object, string[]>();

  constructor(base: unknown = NO_BASE) {
    this.#base = base;
  }

  encode(value: unknown): this {
    this.length = this.weight = 0;
    this.#write(value, this.#base);
    this.#reserve(4);
    for (let at = this.length; at & 3; at++) this.bytes[at] = 0;
    return this;
  }

  /** Says whether the value equals its base. */
  #write(value: unknown, base: unknown): boolean {
    this.#reserve(16);
    if (typeof value === "string") this.weight += HEAP_BYTES.text + value.length;
    if (value === base || value !== value && base !== base) return this.#same(this.length);
    if (typeof value === "object" && value !== null) return this.#writeObject(value, base);
    if (typeof value === "number") this.#writeNumber(value);
    else if (typeof value === "string") this.#writeText(TEXT, value);
    else if (typeof value === "boolean") this.bytes[this.length++] = value ? TRUE : FALSE;
    else if (value === null) this.bytes[this.length++] = NULL;
    else if (value === undefined) this.bytes[this.length++] = UNDEFINED;
    else this.#writeText(OTHER, String(value));
    return false;
  }

  #writeObject(value: object, base: unknown): boolean {
    const start = this.length, items = itemsOf(value);
    const isObject = typeof base === "object" && base !== null;
    const baseItems = isObject ? itemsOf(base) : undefined;
    this.weight += HEAP_BYTES.object;
    const isSame = items
      ? this.#writeList(items, baseItems)
      : this.#writeRecord(value as Fields, isObject && !baseItems ? base as Fields : undefined);
    return isSame && this.#same(start);
  }

  #writeList(items: ArrayLike<unknown>, base?: ArrayLike<unknown>): boolean {
    const { length } = items, known = base?.length ?? -1;
    let isSame = length === known;
    this.bytes[this.length++] = LIST;
    this.#writeCount(length);
    this.weight += HEAP_BYTES.member * length;
    this.#reserve(length);
    // Lists of small numbers are most of what is written, so those get a loop with no call in it.
    const { bytes, length: start } = this;
    let i = 0, differences = 0;
    for (; i < length && i < known; i++) {
      const item = items[i], usual = base![i];
      if (!isSmall(item) || !isSmall(usual)) break;
      differences |= item ^ usual;
      bytes[start + i] = item;
    }
    this.length += i;
    for (; i < length; i++) {
      if (!this.#write(items[i], i < known ? base![i] : NO_BASE)) isSame = false;
    }
    return isSame && differences === 0;
  }

  #writeRecord(record: Fields, base?: Fields): boolean {
    const own = Object.keys(record), usual = base && this.#namesIn(base);
    const isLike = own.length === usual?.length &&
      usual.every((name) => Object.hasOwn(record, name));
    let isSame = isLike;
    this.bytes[this.length++] = isLike ? RECORD_LIKE_BASE : RECORD;
    if (!isLike) this.#writeCount(own.length);
    this.weight += HEAP_BYTES.member * own.length;
    for (const name of isLike ? usual : own.sort()) {
      if (!isLike) this.#writeText(TEXT, name);
      const hasBase = isLike || base !== undefined && Object.hasOwn(base, name);
      if (!this.#write(record[name], hasBase ? base![name] : NO_BASE)) isSame = false;
    }
    return isSame;
  }

  #namesIn(base: Fields): string[] {
    let names = this.#namesInBase.get(base);
    if (!names) this.#namesInBase.set(base, names = Object.keys(base));
    return names;
  }

  #writeNumber(value: number): void {
    if (isSmall(value)) {
      this.bytes[this.length++] = value;
      return;
    }
    float[0] = value === value ? value : NaN;
    this.bytes[this.length++] = NUMBER;
    for (let i = 0; i < 8; i++) this.bytes[this.length++] = floatBytes[i];
  }

  #writeText(kind: number, text: string): void {
    this.#reserve(16 + 3 * text.length);
    this.bytes[this.length++] = kind;
    this.#writeCount(text.length);
    for (let i = 0; i < text.length; i++) this.#writeCount(text.charCodeAt(i));
  }

  /** A count takes seven bits a byte, and the eighth says that more follow. */
  #writeCount(count: number): void {
    for (; count > 127; count >>>= 7) this.bytes[this.length++] = count & 127 | 128;
    this.bytes[this.length++] = count;
  }

  #same(start: number): true {
    this.bytes[start] = SAME;
    this.length = start + 1;
    return true;
  }

  #reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    this.words = withRoom(this.words, wordsFor(this.length + count));
    this.bytes = new Uint8Array(this.words.buffer);
  }
}

function wordsFor(bytes: number): number {
  return (bytes + 3) >> 2;
}

function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value & 255) === value && value < SAME;
}

/** Gives the contents of any plain object but a record. A set and a map have no order. */
function itemsOf(value: object): ArrayLike<unknown> | undefined {
  if (Array.isArray(value)) return value;
  if (value.constructor === Object) return undefined;
  if (value instanceof Set || value instanceof Map) {
    const encoder = new Encoder();
    return Array.from(value as Iterable<unknown>, (item) => {
      const { bytes, length } = encoder.encode(item);
      return bytes.subarray(0, length).join();
    }).sort();
  }
  if (value instanceof DataView) return new Uint8Array(value.buffer);
  if (ArrayBuffer.isView(value)) return value as Uint8Array;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof RegExp) return [String(value)];
  return value instanceof Date ? [value.getTime()] : undefined;
}

/** Gives the array or, if that is shorter than `length`, a copy of it with room to spare. */
export function withRoom<T extends Int32Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.ceil(1.5 * length));
  larger.set(array);
  return larger;
}

/** Numbers the different values that it is shown, from 0. It compares every byte, not just a hash. */
export class StateTable {
  size = 0;
  /** A record is a value's number, its count of words, and those words: one trip to memory. */
  #records = new Int32Array(256);
  /** No record starts at 0, which marks a free slot. */
  #end = 1;
  /** A slot is two numbers: a hash, and where the record of its value starts. */
  #slots = new Int32Array(256);

  get byteLength(): number {
    return 4 * (this.#records.length + this.#slots.length);
  }

  numberOf({ words, length }: Encoder): number {
    const count = wordsFor(length), hash = hashOf(words, count);
    const slots = this.#slots, mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const start = slots[slot + 1];
      if (slots[slot] === hash && this.#holds(start, words, count)) return this.#records[start];
    }
    const start = this.#end, records = this.#records = withRoom(this.#records, start + 2 + count);
    records[start] = this.size;
    records[start + 1] = count;
    for (let i = 0; i < count; i++) records[start + 2 + i] = words[i];
    this.#end += 2 + count;
    slots[slot] = hash;
    slots[slot + 1] = start;
    if (++this.size * 3 > slots.length) this.#spread();
    return this.size - 1;
  }

  #holds(start: number, words: Int32Array, count: number): boolean {
    const records = this.#records;
    if (records[start + 1] !== count) return false;
    for (let i = 0; i < count; i++) if (records[start + 2 + i] !== words[i]) return false;
    return true;
  }

  #spread(): void {
    const old = this.#slots, slots = this.#slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

function hashOf(words: Int32Array, count: number): number {
  let hash = count;
  for (let i = 0; i < count; i++) {
    hash = Math.imul(hash ^ words[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  // A change in the last word's top byte has not yet reached the low bits, which choose the slot.
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ hash >>> 16;
}
