import type { VNode } from 'preact';
import { type Caption, legendPieces, MARK_COLOURS, type Scene } from '../presenter/scene.ts';

export function Heading({ caption }: { caption: Caption }): VNode {
  return (
    <figcaption>
      <span class="maze-title">
        <b>{caption.title}</b> <span>{caption.note}</span>
      </span>
      <span class="maze-facts">
        {caption.facts.map((fact, place) => (
          <span key={place}>{fact} </span>
        ))}
      </span>
    </figcaption>
  );
}

export function Legend({ scene }: { scene: Scene }): VNode {
  return (
    <ul class="maze-legend" aria-label="Legend">
      {legendPieces(scene).map(({ letter, label, colour }) => (
        <li key={letter} class="maze-legend-end">
          <span class="maze-end" style={{ background: `var(--${colour})` }}>
            {letter}
          </span>
          {label}
        </li>
      ))}
      {scene.legend.map(({ mark, label }) => (
        <li key={mark}>
          <span
            class={`maze-mark maze-mark-${mark}`}
            style={{ color: `var(--${MARK_COLOURS[mark]})` }}
          />
          {label}
        </li>
      ))}
    </ul>
  );
}

export function SidePanelList({ scene }: { scene: Scene }): VNode | null {
  if (!scene.sideList) return null;
  return (
    <div class="maze-side-list">
      <strong>{scene.sideList.title}</strong>
      {scene.sideList.lines.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </div>
  );
}

const TOOLS = [
  { id: 'zoom-out', label: 'Zoom out', face: '−' },
  { id: 'zoom-in', label: 'Zoom in', face: '+' },
  { id: 'walls', label: 'Change how walls are drawn', face: 'Walls' },
];

const SPEED_TOOLS = [
  { id: 'slower', label: 'Slower', face: 'Slower' },
  { id: 'faster', label: 'Faster', face: 'Faster' },
];

export function Tools({ scene, run }: { scene: Scene; run(id: string): void }): VNode {
  const tools = scene.activity === 'watch' ? [...TOOLS, ...SPEED_TOOLS] : TOOLS;
  return (
    <div class="maze-tools">
      {tools.map(({ id, label, face }) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-label={label}
          title={label}
          // A click must not take the focus, or Space would press this button again.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => run(id)}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
