import type { VNode } from 'preact';
import { msg } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import { type Caption, legendPieces, MARK_COLOURS, type Scene } from '../presenter/scene.ts';
import { LABELS } from '../rules/labels.ts';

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
    <ul class="maze-legend" aria-label={t('maze.legend.title', 'Legend')}>
      {legendPieces(scene).map(({ letter, label, colour }) => (
        <li key={letter} class="maze-legend-end">
          <span class="maze-end" style={{ background: `var(--${colour})` }}>
            {letter}
          </span>
          {translate(label)}
        </li>
      ))}
      {scene.legend.map(({ mark, label }) => (
        <li key={mark}>
          <span
            class={`maze-mark maze-mark-${mark}`}
            style={{ color: `var(--${MARK_COLOURS[mark]})` }}
          />
          {translate(label)}
        </li>
      ))}
    </ul>
  );
}

export function SidePanelList({ scene }: { scene: Scene }): VNode | null {
  if (!scene.sideList) return null;
  return (
    <div class="maze-side-list">
      <strong>{translate(scene.sideList.title)}</strong>
      {scene.sideList.lines.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </div>
  );
}

const VIEW_BUTTONS = [
  { id: 'zoom-out', label: LABELS.zoomOut, face: '−' },
  { id: 'zoom-in', label: LABELS.zoomIn, face: '+' },
  {
    id: 'walls',
    label: msg('maze.command.walls', 'Change how walls are drawn'),
    face: LABELS.walls,
  },
];

const SPEED_BUTTONS = [
  { id: 'slower', label: LABELS.slower, face: LABELS.slower },
  { id: 'faster', label: LABELS.faster, face: LABELS.faster },
];

export function PanelButtons({ scene, run }: { scene: Scene; run(id: string): void }): VNode {
  const buttons = scene.activity === 'watch' ? [...VIEW_BUTTONS, ...SPEED_BUTTONS] : VIEW_BUTTONS;
  return (
    <div class="maze-buttons">
      {buttons.map(({ id, label, face }) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-label={translate(label)}
          title={translate(label)}
          // A click must not take the focus, or Space would press this button again.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => run(id)}
        >
          {translate(face)}
        </button>
      ))}
    </div>
  );
}
