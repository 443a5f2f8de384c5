import type { VNode } from 'preact';
import type { Text } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import {
  type Caption,
  DRAWING_TOOLS,
  legendPieces,
  MARK_COLOURS,
  type Scene,
} from '../presenter/scene.ts';
import { LABELS } from '../rules/labels.ts';

/** A maze with fewer cells can be read whole on a phone. */
const FEWEST_CELLS_TO_ZOOM = 400;

/** `icon` is an SVG path in a square of 24. */
const ZOOM_BUTTONS = [
  { id: 'zoom-out', label: LABELS.zoomOut, icon: 'M5 12h14' },
  { id: 'zoom-in', label: LABELS.zoomIn, icon: 'M5 12h14M12 5v14' },
];

const PLAYBACK_BUTTONS = [
  { id: 'step-back', label: LABELS.stepBack, icon: 'M6 5v14M18 5l-8 7 8 7z' },
  { id: 'step', label: LABELS.stepOn, icon: 'M18 5v14M6 5l8 7-8 7z' },
  { id: 'slower', label: LABELS.slower, icon: 'M3 18a10 10 0 1 1 18 0M8 14h8' },
  { id: 'faster', label: LABELS.faster, icon: 'M3 18a10 10 0 1 1 18 0M8 14h8M12 10v8' },
];

const TOOL_ICONS = {
  wall: 'M4 20V4h16v9h-8v7',
  mud: 'M3 8q4-5 9 0t9 0M3 16q4-5 9 0t9 0',
  block: 'M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7',
};

type PanelProps = Pick<BoardProps<Scene>, 'scene' | 'run'>;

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

function Legend({ scene }: { scene: Scene }): VNode {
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

function SidePanelList({ scene }: { scene: Scene }): VNode | null {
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

interface ButtonProps extends Pick<PanelProps, 'run'> {
  id: string;
  label: Text;
  icon: string;
  /** Only a tool has it. A tool shows its name as well. */
  isChosen?: boolean;
}

function IconButton({ id, label, icon, isChosen, run }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      aria-label={translate(label)}
      aria-pressed={isChosen}
      title={translate(label)}
      // A click must not take the focus, or Space would press this button again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => run(id)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {isChosen !== undefined && translate(label)}
    </button>
  );
}

export function ZoomButtons({ scene, run }: PanelProps): VNode | null {
  if (scene.grid.cells.length < FEWEST_CELLS_TO_ZOOM) return null;
  return (
    <div class="maze-buttons maze-zoom">
      {ZOOM_BUTTONS.map((button) => (
        <IconButton key={button.id} {...button} run={run} />
      ))}
    </div>
  );
}

function Tools({ scene, run }: PanelProps): VNode {
  return (
    <div class="maze-panel">
      <div class="maze-buttons maze-tools">
        {DRAWING_TOOLS.map(({ id, label }) => (
          <IconButton
            key={id}
            {...{ id, label, run }}
            icon={TOOL_ICONS[id]}
            isChosen={id === scene.tool}
          />
        ))}
      </div>
    </div>
  );
}

export function Panel({ scene, run }: PanelProps): VNode | null {
  if (scene.tool) return <Tools scene={scene} run={run} />;
  const isPlayback = scene.activity === 'watch';
  if (!isPlayback && (scene.rivals ?? []).length < 2) return null;
  return (
    <div class={isPlayback ? 'maze-panel' : 'maze-panel maze-standings'}>
      <Legend scene={scene} />
      <SidePanelList scene={scene} />
      {isPlayback && (
        <div class="maze-buttons">
          {PLAYBACK_BUTTONS.map((button) => (
            <IconButton key={button.id} {...button} run={run} />
          ))}
        </div>
      )}
    </div>
  );
}
