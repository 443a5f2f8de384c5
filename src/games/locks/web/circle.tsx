// A deadlock as its circle: from each thread to the lock that it wants, and on to who holds that.
import { t, type VNode } from '../../../ui/authoring.ts';
import type { CircleLink } from '../presenter/scene.ts';
import { Art, hue } from './sprite.tsx';
import './circle.css';

/** The ring is so many times as wide as it is high, as in circle.css. */
const WIDE = 1.6;

/** Clockwise from the top. */
function placed(turn: number): Record<string, string> {
  const angle = 2 * Math.PI * turn;
  return {
    left: `${50 + 50 * Math.sin(angle)}%`,
    top: `${50 - 50 * Math.cos(angle)}%`,
    '--heading': `${Math.atan2(Math.sin(angle), WIDE * Math.cos(angle))}rad`,
  };
}

export function Circle({ links }: { links: CircleLink[] }): VNode {
  const after = (index: number): CircleLink => links[(index + 1) % links.length];
  const sentences = links.map(({ name, wants }, index) =>
    t('locks.web.circleLink', '{name} waits for {wants}, and so for {other}.', {
      name,
      wants,
      other: after(index).name,
    }),
  );
  return (
    <div class="locks-circle" role="img" aria-label={sentences.join(' ')}>
      <div>
        {[...links, ...links].map((_, index, { length }) => (
          <i key={index} style={placed((index + 0.5) / length)} />
        ))}
        {links.flatMap(({ name, colour, wants }, index) => [
          <b key={name} style={{ ...hue(colour), ...placed(index / links.length) }}>
            {name}
          </b>,
          <span
            key={`${name} wants`}
            style={{ ...hue(after(index).colour), ...placed((index + 0.5) / links.length) }}
          >
            <Art sprite="locked" />
            {wants}
          </span>,
        ])}
      </div>
    </div>
  );
}
