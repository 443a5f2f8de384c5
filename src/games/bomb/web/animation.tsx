import type { VNode } from 'preact';
import { translate } from '../../../ui/language.ts';
import type { AnimationScene } from '../presenter/animation.ts';
import { BANNERS } from '../presenter/scene.ts';

/** Lies over the board and takes no taps. The message line says the same to screen readers. */
export function Animation({ event, countdown, isStill }: AnimationScene): VNode {
  const second = countdown === undefined ? undefined : Math.ceil(countdown);
  return (
    <div class={`bomb-animation ${isStill ? 'bomb-still' : ''}`} aria-hidden="true">
      {second !== undefined && <div key={second} class="bomb-countdown" data-word={second} />}
      {event && (
        <div
          key={event.kind}
          class={`bomb-at-${event.kind}`}
          data-word={event.kind === 'defused' ? '' : translate(BANNERS[event.kind])}
        />
      )}
    </div>
  );
}
