// Lays Locks out in a page: what all parts of a level share, around the part that is being played.
import { type BoardProps, click, type VNode } from '../../../ui/authoring.ts';
import type { LevelsScene, Scene, Target } from '../presenter/scene.ts';
import './board.css';
import { Fix } from './fix.tsx';
import { Levels } from './levels.tsx';
import { Real } from './real.tsx';
import { Schedule } from './schedule.tsx';

interface LevelProps {
  scene: Exclude<Scene, LevelsScene>;
  tap(target: Target): void;
}

function Heading({ scene }: Pick<LevelProps, 'scene'>): VNode {
  return (
    <header class="locks-heading">
      <h2>{scene.title}</h2>
      {scene.call && <code>{scene.call}</code>}
      <ol class="locks-parts">
        {scene.parts.map((name, part) => (
          <li key={name} aria-current={part === scene.part ? 'step' : undefined}>
            <b aria-hidden="true">{part < scene.part ? '✓' : part + 1}</b>
            <span>{name}</span>
          </li>
        ))}
      </ol>
    </header>
  );
}

function Brief({ scene: { banner, text, main }, tap }: LevelProps): VNode {
  return (
    <div class="locks-brief" data-tone={banner?.tone}>
      {main && (
        <button
          type="button"
          class="button primary"
          onClick={() => tap({ kind: 'command', id: main.id })}
        >
          {main.label}
        </button>
      )}
      <p aria-live="polite">
        {banner && <strong key={banner.text}>{banner.text} </strong>}
        <span>{text}</span>
      </p>
    </div>
  );
}

export function LocksBoard({ scene, point }: BoardProps<Scene, Target>): VNode {
  const tap = (target: Target): void => click(point, target);
  if (scene.kind === 'levels') return <Levels scene={scene} tap={tap} />;
  return (
    <div class="locks" data-banner={scene.banner?.tone}>
      <Heading scene={scene} />
      <Brief scene={scene} tap={tap} />
      {scene.kind === 'schedule' && <Schedule scene={scene} tap={tap} />}
      {scene.kind === 'fix' && <Fix scene={scene} tap={tap} />}
      {scene.kind === 'real' && <Real scene={scene} />}
    </div>
  );
}
