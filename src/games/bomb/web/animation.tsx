import type { VNode } from 'preact';
import { translate } from '../../../ui/language.ts';
import type { AnimationScene, EventAnimation } from '../presenter/animation.ts';
import { BANNERS } from '../presenter/scene.ts';

/** The golden angle, by which no two pieces fly the same way. */
const DEGREES_APART = 137.5;
/** Debris in an explosion, and confetti in a victory. */
const PIECES = Array.from({ length: 36 }, (_, index) => (
  <i key={index} style={`--way:${index * DEGREES_APART}deg;--far:${20 + (index % 7) * 6}vmax`} />
));

function Event({ kind }: EventAnimation): VNode {
  return (
    <div class={`bomb-at-${kind}`} data-word={kind === 'defused' ? '' : translate(BANNERS[kind])}>
      {(kind === 'explosion' || kind === 'victory') && PIECES}
    </div>
  );
}

/** Lies over the board and takes no taps. The message line says the same to screen readers. */
export function Animation({ event, countdown }: AnimationScene): VNode {
  const second = countdown === undefined ? undefined : Math.ceil(countdown);
  return (
    <div class="bomb-animation" aria-hidden="true">
      {second !== undefined && <div key={second} class="bomb-countdown" data-word={second} />}
      {event && <Event key={event.kind} {...event} />}
    </div>
  );
}
