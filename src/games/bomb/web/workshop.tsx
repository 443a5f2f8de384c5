// The workshop's floor: tedax who walk to their benches, queue and work.
import type { VNode } from 'preact';
import { commaList } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { ModuleResult } from '../presenter/notices.ts';
import {
  benchNote,
  isQuickAtAimed,
  queueNote,
  type Scene,
  secondsNote,
  strengthsOf,
  tedaxNote,
} from '../presenter/scene.ts';
import type { BenchView, TedaxView } from '../rules/types.ts';
import { Figure } from './figure.tsx';
import { benchPlace, stepOf, tedaxPlace } from './floor-plan.ts';
import { HARDWARE, Meter, type PanelProps, TapButton } from './parts.tsx';

const SUITS: Colour[] = ['orange', 'green', 'blue', 'pink'];

/** How the work of a tedax has just ended, for as long as that is shown. */
function verdictOf(
  { animation }: Scene,
  isIt: (worker: TedaxView) => boolean,
): ModuleResult | undefined {
  return animation.event?.results.find(({ worker }) => worker && isIt(worker));
}

function moodOf(scene: Scene, { id }: TedaxView): string {
  if (scene.view.status !== 'ticking') {
    return scene.view.status === 'defused' ? 'bomb-cheering' : 'bomb-sooty';
  }
  const verdict = verdictOf(scene, (worker) => worker.id === id);
  if (!verdict) return '';
  return verdict.hasFailed ? 'bomb-sooty' : 'bomb-cheering';
}

function Tedax({ scene, tap, tedax }: PanelProps & { tedax: TedaxView }): VNode {
  const { id, status, order, queued } = tedax;
  const place = tedaxPlace(scene.view, tedax);
  const suit = SUITS[(id - 1) % SUITS.length];
  return (
    <TapButton
      class={`bomb-tedax bomb-${status} ${moodOf(scene, tedax)}`}
      style={`${HARDWARE}--suit:var(--${suit});left:${100 * place}%`}
      pressed={scene.draft.tedax === id}
      onTap={() => tap({ kind: 'tedax', id })}
    >
      <span class="sr-only">{`T${id} ${tedaxNote(tedax).text} ${queueNote(queued)}`}</span>
      <Figure id={id} place={place} />
      <span aria-hidden="true">
        {status === 'waiting' && <span class="bomb-crate">M{order?.module}</span>}
        {queued && <span class="bomb-crate bomb-next">+M{queued.module}</span>}
        {isQuickAtAimed(scene, tedax) && <span class="bomb-star">★</span>}
      </span>
    </TapButton>
  );
}

function Bench({ scene, tap, bench }: PanelProps & { bench: BenchView }): VNode {
  const { id } = bench;
  const worker = scene.view.tedax.find((tedax) => tedax.id === bench.tedax);
  const verdict = verdictOf(scene, ({ order }) => order?.bench === id);
  const left = `left:${100 * benchPlace(scene.view, id)}%`;
  return (
    <>
      <span class={`bomb-lamp ${worker ? 'bomb-on' : ''}`} style={left} />
      <TapButton
        class={`bomb-bench ${worker ? 'bomb-working' : ''}`}
        style={HARDWARE + left}
        pressed={scene.draft.bench === id}
        onTap={() => tap({ kind: 'bench', id })}
      >
        <span class="bomb-heading">
          <b>B{id}</b> {worker && secondsNote(worker.secondsLeft ?? 0)}
        </span>
        <span class="sr-only">{benchNote(bench).text}</span>
        {worker && <Meter share={worker.progress} />}
        {worker && <span class="bomb-crate">M{worker.order?.module}</span>}
        {verdict && (
          <span class={`bomb-verdict ${verdict.hasFailed ? 'bomb-failed' : ''}`}>
            {verdict.hasFailed ? '✗' : '✓'}
          </span>
        )}
      </TapButton>
    </>
  );
}

function Strengths({ scene }: { scene: Scene }): VNode {
  return (
    <p class="bomb-strengths">
      {scene.view.tedax.map((tedax) => (
        <span key={tedax.id} class={isQuickAtAimed(scene, tedax) ? 'bomb-suits' : undefined}>
          <b>T{tedax.id}</b> {translate(commaList(strengthsOf(tedax)))}
        </span>
      ))}
    </p>
  );
}

export function Workshop(panel: PanelProps): VNode {
  const { view } = panel.scene;
  return (
    <section class="bomb-workshop" aria-label={t('bomb.crew', 'Tedax and benches')}>
      <div class="bomb-floor" style={`--step:${100 * stepOf(view)}%`}>
        {view.tedax.map((tedax) => (
          <Tedax key={tedax.id} tedax={tedax} {...panel} />
        ))}
        {view.benches.map((bench) => (
          <Bench key={bench.id} bench={bench} {...panel} />
        ))}
      </div>
      {view.twists.specialisms && <Strengths scene={panel.scene} />}
    </section>
  );
}
