// The list of levels. A level's bomb goes off when it is broken, and is locked away when fixed.
import type { Colour, VNode } from '../../../ui/authoring.ts';
import type { LevelEntry, LevelsScene, Sprite, Target } from '../presenter/scene.ts';
import { Art, hue } from './sprite.tsx';
import './levels.css';

const LOOKS: Record<LevelEntry['progress'], { sprite: Sprite; colour: Colour }> = {
  new: { sprite: 'bomb', colour: 'blue' },
  broken: { sprite: 'blast', colour: 'orange' },
  fixed: { sprite: 'locked', colour: 'green' },
};

export function Levels({ scene, tap }: { scene: LevelsScene; tap(target: Target): void }): VNode {
  const fixed = scene.levels.filter(({ progress }) => progress === 'fixed');
  return (
    <div class="locks locks-levels">
      <header>
        <h2>{scene.title}</h2>
        <progress value={fixed.length} max={scene.levels.length} aria-label={scene.title} />
      </header>
      <ol>
        {scene.levels.map(({ title, call, progress, note, starred, selected }, level) => (
          <li key={title}>
            <button
              type="button"
              style={hue(LOOKS[progress].colour)}
              aria-current={selected}
              data-progress={progress}
              onClick={() => tap({ kind: 'level', level })}
            >
              <Art sprite={LOOKS[progress].sprite} />
              <b>
                {level + 1}
                {starred && <span aria-hidden="true"> ★</span>}
              </b>
              <strong>{title}</strong>
              <code>{call}</code>
              <small>{note}</small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
