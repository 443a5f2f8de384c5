import type { Colour, VNode } from '../../../ui/authoring.ts';
import type { Sprite, ThreadState } from '../presenter/scene.ts';
import { DRAWINGS } from './drawings.ts';

/** Eyes and a mouth, about the point between the eyes. */
const FACES: Record<ThreadState, string> = {
  ready: 'M-9-3v5M9-3v5M-5 8q5 4 10 0',
  waiting: 'M-13-4l8 3v3M13-4l-8 3v3M-4 10h8',
  asleep: 'M-13 0q4 4 8 0M5 0q4 4 8 0M-1 9h2',
  ended: 'M-13 1q4-6 8 0M5 1q4-6 8 0M-6 7q6 6 12 0',
  failed: 'M-13-4l7 7m0-7l-7 7M6-4l7 7m0-7l-7 7M-5 11q5-5 10 0',
};

/** The light theme's hues are dark, for text. A filled shape is bright in both themes. */
const PAINTS: Partial<Record<Colour, string>> = {
  red: '#ff6470',
  bad: '#ff6470',
  orange: '#ffa14f',
  yellow: '#ffe05c',
  accent: '#ffc940',
  green: '#5fdc93',
  good: '#5fdc93',
  cyan: '#4fdbe8',
  blue: '#6f9dff',
  purple: '#b794ff',
  pink: '#ff93d0',
};

/** A style that sets `--hue` for text and lines, and `--paint` for fills under black text. */
export function hue(colour: Colour = 'muted'): Record<string, string> {
  return { '--hue': `var(--${colour})`, '--paint': PAINTS[colour] ?? '#aab4cf' };
}

interface ArtProps {
  sprite: Sprite;
  state?: ThreadState;
  /** Written on a sign or a screen. */
  face?: string;
}

/** Made once: the page skips an element that it has seen before. */
const BODIES = new Map(
  Object.entries(DRAWINGS).map(([sprite, { shapes }]) => [
    sprite,
    <g key={sprite}>
      {shapes.map(([fill, path, spark]) => (
        <path key={path} d={path} fill={fill} class={spark && 'locks-spark'} />
      ))}
    </g>,
  ]),
);

/** A sprite in the `--paint` of its parent. It is decoration: the words beside it say the same. */
export function Art({ sprite, state = 'ready', face }: ArtProps): VNode {
  const { eyes } = DRAWINGS[sprite];
  return (
    <svg class={`locks-art locks-art-${sprite}`} viewBox="0 0 100 100" aria-hidden="true">
      {BODIES.get(sprite)}
      {eyes && <path d={FACES[state]} fill="none" transform={`translate(50 ${eyes})`} />}
      {face && (
        <text key={face} x="50" y="48" dy="0.35em" font-size={Math.min(40, 124 / face.length)}>
          {face}
        </text>
      )}
    </svg>
  );
}
