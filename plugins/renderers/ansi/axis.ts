/** The view jumps when the focus comes this near its edge, rather than at every step. */
const SCROLL_MARGIN = 3;

/** The columns, or the rows, of a grid. */
export interface AxisSpec {
  readonly count: number;
  /** The characters that one cell takes. */
  readonly step: number;
  /** A divider stands before each of these, and takes one character. */
  readonly dividers?: readonly number[];
}

/** The cells of an axis that are in sight, and where they and the dividers go. */
export interface Axis {
  readonly first: number;
  /** For each cell in sight, its distance from the edge in characters. */
  readonly offsets: readonly number[];
  readonly dividers: readonly number[];
  readonly length: number;
  readonly step: number;
}

/** Lays out the cells from `first` on, as many as the room holds. */
export function layOutAxis(spec: AxisSpec, first = 0, room = Infinity): Axis {
  const { count, step } = spec;
  const offsets: number[] = [], dividers: number[] = [];
  let length = 0;
  for (let index = first; index <= count && length < room; index++) {
    if (spec.dividers?.includes(index)) dividers.push(length++);
    if (index === count || length + step > room) break;
    offsets.push(length);
    length += step;
  }
  return { first, offsets, dividers, length, step };
}

/** Lays out the cells around the focus, starting at `last` again if it is well in sight there. */
export function scrollAxis(spec: AxisSpec, room: number, last: number, focus?: number): Axis {
  const view = layOutAxis(spec, last, room).offsets.length;
  const margin = Math.min(SCROLL_MARGIN, (view - 1) >> 1);
  const isInSight = focus === undefined || (focus >= last + margin && focus < last + view - margin);
  // Dividers may take some of the room, so the middle is reckoned as if all of them were in sight.
  const least = Math.max(0, Math.floor((room - (spec.dividers?.length ?? 0)) / spec.step));
  const wanted = isInSight ? last : focus - (least >> 1);
  // Counted from the far end, this is how many cells the last screenful has.
  const mirrored = { ...spec, dividers: spec.dividers?.map((index) => spec.count - index) };
  const furthest = spec.count - layOutAxis(mirrored, 0, room).offsets.length;
  return layOutAxis(spec, Math.max(0, Math.min(furthest, wanted)), room);
}

/** The cell at a distance from the edge. A divider counts as the cell before it. */
export function indexAt({ first, offsets }: Axis, distance: number): number {
  return first + Math.max(0, offsets.findLastIndex((offset) => offset <= distance));
}
