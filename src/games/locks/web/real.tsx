// Run it for real: the broken program beside the fixed one, with their counts as they grow.
import type { VNode } from '../../../ui/authoring.ts';
import type { RealScene, RunTally } from '../presenter/scene.ts';
import { Art, hue } from './sprite.tsx';
import './real.css';

/** Each fault is a small blast, up to this many. */
const MOST_BLASTS = 24;

function Tally({ tally, fixed }: { tally: RunTally; fixed: boolean }): VNode {
  const { name, share, runs, faults, outcome } = tally;
  const unharmed = fixed ? 'locked' : 'bomb';
  const rest = faults > 0 ? 'failed' : 'ended';
  return (
    <section class="locks-tally" style={hue(fixed ? 'green' : 'red')}>
      <h3>{name}</h3>
      <p class="locks-runs">{runs}</p>
      <div class="locks-track" data-running={(share > 0 && share < 1) || undefined}>
        <span style={{ '--share': share }}>
          <Art sprite="tedax" state={share < 1 ? 'ready' : rest} />
        </span>
        <Art key={faults > 0} sprite={faults > 0 ? 'blast' : unharmed} />
      </div>
      <p class="locks-outcome">{outcome}</p>
      <div class="locks-blasts">
        {Array.from({ length: Math.min(faults, MOST_BLASTS) }, (_, index) => (
          <Art key={index} sprite="blast" />
        ))}
      </div>
    </section>
  );
}

export function Real({ scene }: { scene: RealScene }): VNode {
  return (
    <div class="locks-body locks-real">
      {scene.tallies.map((tally, index) => (
        <Tally key={index} tally={tally} fixed={index > 0} />
      ))}
      {scene.tallies.length === 0 && <Art sprite="bomb" />}
    </div>
  );
}
