// The package has no types of its own. These are for as much of it as is used.

type Palette = readonly (readonly number[])[];

interface FrameOptions {
  /** The first frame needs one, and it then serves those that have none. */
  readonly palette?: Palette;
  readonly transparent?: boolean;
  readonly transparentIndex?: number;
  /** It is in milliseconds. */
  readonly delay?: number;
  /** With 1, the frame stays under the next one. */
  readonly dispose?: number;
}

export function GIFEncoder(): {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array;
  bytesView(): Uint8Array;
};

export function quantize(rgba: Uint8ClampedArray, mostColors: number): number[][];

export function nearestColorIndex(palette: Palette, color: readonly number[]): number;
