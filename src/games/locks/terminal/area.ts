// A part of the screen that knows where it lies, so that what is drawn in it can be clicked.
import { type Surface, textWidth } from '../../../ui/authoring.ts';
import type { Target } from '../presenter/scene.ts';

export type Style = NonNullable<Parameters<Surface['text']>[3]>;
type Rect = Parameters<Surface['part']>[0];

/** Text in one style. */
export type Span = readonly [text: string, style?: Style];

export function spansWidth(spans: readonly Span[]): number {
  return spans.reduce((sum, [text]) => sum + textWidth(text), 0);
}

/** Fills rows of `width` columns with items that are `gap` apart. */
export function flow<Item>(
  items: readonly Item[],
  widthOf: (item: Item) => number,
  width: number,
  gap: number,
): Item[][] {
  const rows: Item[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (used + gap + widthOf(item) > width) {
      rows.push([]);
      used = -gap;
    }
    rows[rows.length - 1].push(item);
    used += gap + widthOf(item);
  }
  return rows;
}

/** The first of `shown` items out of `count`, such that `focus` is near their middle. */
export function windowStart(focus: number, shown: number, count: number): number {
  return Math.max(0, Math.min(focus - (shown >> 1), count - shown));
}

export class Area {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly surface: Surface,
    private readonly origin = { x: 0, y: 0 },
    private readonly spots: (Rect & { target: Target })[] = [],
  ) {
    this.width = surface.width;
    this.height = surface.height;
  }

  part(x: number, y: number, width: number, height: number): Area {
    const origin = { x: this.origin.x + x, y: this.origin.y + y };
    return new Area(this.surface.part({ x, y, width, height }), origin, this.spots);
  }

  /** From row `y`: so many rows, or all that are left. */
  rows(y: number, height = this.height - y): Area {
    return this.part(0, y, this.width, height);
  }

  /** Returns the column after the last span. */
  write(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((at, [text, style]) => this.surface.text(at, y, text, style), x);
  }

  centre(y: number, spans: readonly Span[]): void {
    this.write(Math.max(0, (this.width - spansWidth(spans)) >> 1), y, spans);
  }

  /** Writes spans that can be clicked. */
  button(x: number, y: number, spans: readonly Span[], target: Target): number {
    this.part(x, y, spansWidth(spans), 1).clickable(target);
    return this.write(x, y, spans);
  }

  clickable(target: Target): void {
    this.spots.unshift({ ...this.origin, width: this.width, height: this.height, target });
  }

  /** Of those that overlap, the one drawn last. */
  targetAt({ x, y }: { x: number; y: number }): Target | undefined {
    const isUnder = (spot: Rect): boolean =>
      x >= spot.x && y >= spot.y && x < spot.x + spot.width && y < spot.y + spot.height;
    return this.spots.find(isUnder)?.target;
  }
}
