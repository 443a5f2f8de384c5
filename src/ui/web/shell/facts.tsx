import type { VNode } from 'preact';
import type { Colour } from '../../palette.ts';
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
