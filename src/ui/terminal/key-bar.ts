import { textWidth } from '../text-width.ts';
import type { Hotspots } from './hotspots.ts';
import type { Surface } from './surface.ts';

export interface BarHint {
  keys: string;
  label: string;
  disabled?: boolean;
  run?(): void;
}

const GAP = 2;

function widthOf({ keys, label }: BarHint): number {
  return textWidth(keys) + 1 + textWidth(label);
}

/** The bottom row. `trailing` hints stand at the right; `leading` ones fill what room is left. */
export function paintKeyBar(
  screen: Surface,
  hotspots: Hotspots,
  leading: readonly BarHint[],
  trailing: readonly BarHint[],
): void {
  const bar = screen.row(screen.height - 1);
  bar.fill({ bg: 'panel' });
  const paintHint = (hint: BarHint, x: number): number => {
    const spot = bar.part({ x, y: 0, width: widthOf(hint), height: 1 });
    const { keys, label, disabled, run } = hint;
    const end = spot.text(0, 0, keys, disabled ? { fg: 'faint' } : { fg: 'accent', bold: true });
    spot.text(end + 1, 0, label, { fg: disabled ? 'faint' : 'muted' });
    if (run && !disabled) hotspots.add(spot, { identity: label, click: run });
    return x + spot.width + GAP;
  };
  const trailingStart = bar.width + 1 - trailing.reduce((sum, h) => sum + widthOf(h) + GAP, 0);
  let x = 1;
  for (const hint of leading) {
    if (x + widthOf(hint) + GAP <= trailingStart) x = paintHint(hint, x);
  }
  x = trailingStart;
  for (const hint of trailing) x = paintHint(hint, x);
}
