// Small components that menus and games' headers share.

import type { VNode } from 'preact';
import { type Colour, outline, type Picture } from '../../palette.ts';
import type { StatusItem } from '../../presenter.ts';

export function inColour(role: Colour | undefined): { color: string | undefined } {
  return { color: role && `var(--${role})` };
}

export function Facts({ items, kind }: { items: readonly StatusItem[]; kind: string }): VNode {
  return (
    <dl class={kind}>
      {items.map(({ label, value, colour }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd style={inColour(colour)}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PixelArt({ picture }: { picture: Picture }): VNode {
  const { rows, legend } = picture;
  const width = Math.max(...rows.map((row) => row.length));
  return (
    <svg class="pixel-art" viewBox={`0 0 ${width} ${rows.length}`} aria-hidden="true">
      {Object.entries(legend).map(([mark, role]) => (
        <path key={mark} d={outline(rows, mark)} style={{ fill: `var(--${role})` }} />
      ))}
    </svg>
  );
}
