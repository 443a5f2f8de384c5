// A deadlock as its circle: from each thread to the lock that it wants, and on to who holds that.
import { t, type VNode } from '../../../ui/authoring.ts';
import type { CircleLink } from '../presenter/scene.ts';
import { type Size, useSize } from './layout.ts';
import { Art, hue } from './sprite.tsx';
import './circle.css';

/** Clockwise from the top. */
function placed(turn: number, { width, height }: Size): Record<string, string> {
  const angle = 2 * Math.PI * turn;
  return {
    left: `${50 + 50 * Math.sin(angle)}%`,
    top: `${50 - 50 * Math.cos(angle)}%`,
    '--heading': `${Math.atan2(height * Math.sin(angle), width * Math.cos(angle))}rad`,
  };
}

export function Circle({ links }: { links: CircleLink[] }): VNode {
  const [ref, ring] = useSize();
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
      <div ref={ref}>
        {[...links, ...links].map((_, index, { length }) => (
          <i key={index} style={placed((index + 0.5) / length, ring)} />
        ))}
        {links.flatMap(({ name, colour, wants }, index) => [
          <b key={name} style={{ ...hue(colour), ...placed(index / links.length, ring) }}>
            {name}
          </b>,
          <span
            key={`${name} wants`}
            style={{ ...hue(after(index).colour), ...placed((index + 0.5) / links.length, ring) }}
          >
            <Art sprite="locked" />
            {wants}
          </span>,
        ])}
      </div>
    </div>
  );
}
