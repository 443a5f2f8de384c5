// Mines in a page: the grid, the equations beside it, and the tools under it.
// The same component shows the review, the mask editor and a pasted position.

import './classic-board.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t, translate } from '../../../ui/language.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import { type EquationList, translatedRows } from '../presenter/equation-list.ts';
import { ASSIST_MODE, EQUATIONS, FLAG_MODE } from '../presenter/labels.ts';
import type { Gesture } from '../presenter/mouse.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { boardName } from '../presenter/wording.ts';
import { isHex } from '../rules/mask.ts';
import { CellGrid } from './cell-grid.tsx';
import { FlagIcon } from './icons.tsx';
import { ZoomControls } from './overview.tsx';
import { useViewport } from './use-viewport.ts';

function MaskPicture({ mask }: { mask: string }): VNode {
  const rows = mask.split('/');
  const lean = isHex(mask) ? 0.5 : 0;
  const box = `-0.5 -0.5 ${rows[0].length} ${rows.length}`;
  const label = t('mines.board.maskPicture', 'Mask {mask}', { mask });
  const colours: Record<string, string> = { x: 'accent', o: 'blue' };
  return (
    <svg class="mines-mask" viewBox={box} role="img" aria-label={label}>
      {rows.flatMap((row, y) =>
        [...row].map((mark, x) => {
          const centre = { cx: x + lean * (1 - y), cy: y };
          return colours[mark] && <circle {...centre} r={0.42} fill={`var(--${colours[mark]})`} />;
        }),
      )}
    </svg>
  );
}

function Equations({ equations }: { equations: EquationList }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <section class="mines-equations" aria-label={translate(EQUATIONS)} tabIndex={0}>
      {translatedRows(equations).map(({ source, equation, verdict }) => (
        <p key={source + equation}>
          <small>{source}</small> <span>{equation}</span> {verdict && <b>→ {verdict}</b>}
        </p>
      ))}
    </section>
  );
}

/** A phone offers Paste only in something editable. The shell reads the text from the event. */
function PasteBox(): VNode {
  const keepEmpty = (event: Event): void => event.preventDefault();
  return (
    // biome-ignore lint/a11y/useSemanticElements: the shell leaves a paste in an input alone.
    <div
      class="mines-paste"
      role="textbox"
      tabIndex={0}
      aria-label={t('mines.analysis.pasteHere', 'Paste a position here')}
      contentEditable
      inputMode="none"
      onBeforeInput={keepEmpty}
      onPaste={keepEmpty}
    />
  );
}

export function ClassicBoard({ scene, point, run }: BoardProps<Scene, Target>): VNode {
  const { view, equations } = scene;
  const field = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scene, field);
  const toggle = (tool: Gesture, label: string, icon?: VNode): VNode => (
    <button
      type="button"
      class="button mines-toggle"
      aria-pressed={scene.tool === tool}
      onClick={() => run(`${tool}-mode`)}
    >
      {icon}
      {label}
    </button>
  );
  return (
    <div class="mines-board">
      <div class="mines-main">
        <CellGrid scene={scene} point={point} viewport={viewport} field={field} />
        {equations && <Equations equations={equations} />}
      </div>
      <div class={view.assist ? 'mines-tools mines-crowded' : 'mines-tools'}>
        <ZoomControls scene={scene} viewport={viewport} />
        <span class="mines-legend">
          {!scene.isMask && <MaskPicture mask={view.mask} />}
          <span class="mines-name">{scene.title ?? boardName(view)}</span>
        </span>
        {scene.takesPaste && <PasteBox />}
        {scene.tool && toggle('flag', translate(FLAG_MODE), <FlagIcon />)}
        {scene.tool && view.assist && toggle('chord', translate(ASSIST_MODE))}
      </div>
    </div>
  );
}
