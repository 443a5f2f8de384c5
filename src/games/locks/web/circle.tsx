// A deadlock as its circle: from each thread to the lock that it wants, and on to who holds that.
import { t, type VNode } from '../../../ui/authoring.ts';
import type { CircleLink } from '../presenter/scene.ts';
import { Art, hue } from './sprite.tsx';
import './circle.css';

/** In hundredths of the picture, clockwise from the top. */
function pointAt(turn: number): { x: number; y: number } {
  const angle = 2 * Math.PI * turn;
  return { x: 50 + 50 * Math.sin(angle), y: 50 - 50 * Math.cos(angle) };
}

function placed(turn: number): Record<string, string> {
  const { x, y } = pointAt(turn);
  return { left: `${x}%`, top: `${y}%` };
}

function Arrows({ count }: { count: number }): VNode {
  return (
    <svg class="locks-arrows" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="50" />
      {Array.from({ length: count }, (_, index) => (
        <path
          key={index}
          d="M44-7 57 0 44 7z"
          transform={`rotate(${(360 * (index + 0.5)) / count} 50 50)`}
        />
      ))}
    </svg>
  );
}

export function Circle({ links }: { links: CircleLink[] }): VNode {
  const after = (index: number): CircleLink => links[(index + 1) % links.length];
  const sentences = links.map(({ name, wants }, index) =>
    t('locks.web.circleLink', '{name} waits for {wants}, which {holder} holds.', {
      name,
      wants,
      holder: after(index).name,
    }),
  );
  return (
    <div class="locks-circle" role="img" aria-label={sentences.join(' ')}>
      <div>
        <Arrows count={2 * links.length} />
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
