import './roll.css';
import type { VNode } from 'preact';
import type { PartyScene } from '../../presenter/party/scene.ts';
import { Die } from '../card.tsx';

const FACES = [1, 2, 3, 4, 5, 6];

/** Stands in place of the question: a cube that tumbles, until the roll is known. */
export function Roll({ scene }: { scene: PartyScene }): VNode {
  const { die, title, placeholder } = scene;
  return (
    <div class="party-roll">
      <h2>{title}</h2>
      {die.rolling ? (
        <div class="party-cube" aria-hidden="true">
          {FACES.map((face) => (
            <Die key={face} face={face} rolling={false} />
          ))}
        </div>
      ) : (
        <Die {...die} />
      )}
      <p>{placeholder}</p>
    </div>
  );
}
