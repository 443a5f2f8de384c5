import type { VNode } from 'preact';
import { type BoardProps, click } from '../../ui/web/board.ts';
import type { Scene } from './ui.ts';

const LAYOUT = { display: 'grid', placeContent: 'center', justifyItems: 'center', height: '100%' };

export function Board({ scene, point }: BoardProps<Scene, number>): VNode {
  return (
    <div style={LAYOUT}>
      <p style={{ color: 'var(--accent)', fontSize: '20cqmin', margin: 0 }}>{scene.cursor}?</p>
      <input
        type="range"
        aria-label="Your guess"
        style={{ width: '80cqw' }}
        min={scene.low}
        max={scene.high}
        value={scene.cursor}
        onInput={(event) => click(point, event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
