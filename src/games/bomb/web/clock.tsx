import type { VNode } from 'preact';
import { t } from '../../../ui/language.ts';
import {
  clockColour,
  clockText,
  endingWordOf,
  fuseLeft,
  fuseNote,
  lampsOf,
  type Scene,
  serialOf,
} from '../presenter/scene.ts';
import { HARDWARE } from './parts.tsx';

function BurningFuse({ scene }: { scene: Scene }): VNode {
  const left = fuseLeft(scene.view);
  if (left === undefined) return <span class="bomb-no-fuse">{fuseNote(scene)}</span>;
  return (
    <span class="bomb-fuse">
      <span style={{ width: `${100 * left}%` }} />
    </span>
  );
}

/** The bomb itself: a timer strapped to a charge, its fuse, its serial and its lamps. */
export function Clock({ scene }: { scene: Scene }): VNode {
  const { view } = scene;
  const endingWord = endingWordOf(view);
  const serial = serialOf(view);
  const colour = `color:var(--${clockColour(view)})`;
  return (
    <div class="bomb-clock" style={colour}>
      <span class="bomb-charge" style={HARDWARE + colour}>
        <span class="bomb-time" role="timer" aria-label={t('bomb.timeLeft', 'Time left')}>
          {clockText(view)}
        </span>
      </span>
      {endingWord ? (
        <strong class="bomb-ending">{endingWord}</strong>
      ) : (
        <BurningFuse scene={scene} />
      )}
      {serial && (
        <span class="bomb-serial">
          {t('bomb.serial', 'Serial')} <b>{serial}</b>
        </span>
      )}
      <span class="bomb-lamps">
        {lampsOf(view).map((isLit, index) => (
          <span key={index} class={isLit ? 'bomb-on' : undefined} />
        ))}
      </span>
    </div>
  );
}
