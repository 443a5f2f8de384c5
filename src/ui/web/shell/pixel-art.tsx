import type { VNode } from 'preact';
import type { Picture } from '../../palette.ts';

function outline(rows: readonly string[], mark: string): string {
  const squares = rows.flatMap((row, y) =>
    [...row].map((other, x) => (other === mark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return squares.join('');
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
