import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { commaList } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import {
  benchNote,
  isQuickAtAimed,
  moduleNote,
  openCount,
  progressOf,
  queueNote,
  secondsNote,
  strengthsOf,
  tedaxNote,
} from '../presenter/scene.ts';
import type { ModuleView } from '../rules/types.ts';
import { Lesson } from './debrief.tsx';
import { FacePicture } from './faces.tsx';
import { Meter, Note, type PanelProps, TapButton } from './parts.tsx';

/** Such a game has room for larger cards, and seldom fills up so that they must shrink. */
const SMALL_CREW = 2;
const FEW_MODULES = 6;

export function Crew({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-crew" aria-label={t('bomb.option.tedax', 'Tedax')}>
      {scene.view.tedax.map((tedax) => (
        <TapButton
          key={tedax.id}
          class="bomb-tedax"
          pressed={scene.draft.tedax === tedax.id}
          onTap={() => tap({ kind: 'tedax', id: tedax.id })}
        >
          <span class="bomb-heading">
            <b>T{tedax.id}</b> <span class="bomb-kind">{t('bomb.tedax', 'Tedax')}</span>{' '}
            {tedax.secondsLeft !== null && <Note text={secondsNote(tedax.secondsLeft)} />}
          </span>
          {tedax.strengths.length > 0 && (
            <span class={`bomb-strengths ${isQuickAtAimed(scene, tedax) ? 'bomb-suits' : ''}`}>
              {translate(commaList(strengthsOf(tedax)))}
            </span>
          )}
          <span class="bomb-job">
            <Note {...tedaxNote(tedax)} /> <Note text={queueNote(tedax.queued)} colour="orange" />
          </span>
          <Meter share={tedax.progress} />
        </TapButton>
      ))}
    </section>
  );
}

export function Benches({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-benches" aria-label={t('bomb.option.benches', 'Benches')}>
      {scene.view.benches.map((bench) => (
        <TapButton
          key={bench.id}
          class={`bomb-bench bomb-heading ${bench.tedax === null ? '' : 'bomb-working'}`}
          pressed={scene.draft.bench === bench.id}
          onTap={() => tap({ kind: 'bench', id: bench.id })}
        >
          <b>B{bench.id}</b> <span class="bomb-kind">{t('bomb.bench', 'Bench')}</span>{' '}
          <Note {...benchNote(bench)} />
        </TapButton>
      ))}
    </section>
  );
}

function ModuleCard({ scene, tap, module }: PanelProps & { module: ModuleView }): VNode {
  const { id, status, face } = module;
  return (
    <TapButton
      class={`bomb-module bomb-${status} ${id === scene.aimedAt ? 'bomb-aimed' : ''}`}
      pressed={scene.draft.module === id}
      onTap={() => tap({ kind: 'module', id })}
    >
      <span class="bomb-heading">
        <b>M{id}</b> <Note {...moduleNote(module)} />
      </span>
      <FacePicture face={face} />
      <span class="bomb-foot">
        {translate(MODULE_TYPES[face.type].title)}
        <Meter share={progressOf(scene.view, module)} />
      </span>
    </TapButton>
  );
}

/** Not `scrollIntoView`, which would also scroll the clock out of a short screen. */
function showAimed(board: HTMLElement): void {
  const card = board.querySelector<HTMLElement>('.bomb-aimed');
  if (!card) return;
  const least = card.offsetTop + card.offsetHeight - board.clientHeight;
  board.scrollTop = Math.min(card.offsetTop, Math.max(least, board.scrollTop));
}

export function Modules(panel: PanelProps): VNode {
  const { view, modules, aimedAt } = panel.scene;
  const board = useRef<HTMLElement>(null);
  useEffect(() => {
    if (board.current) showAimed(board.current);
  }, [aimedAt]);
  const hasFew = view.tedax.length <= SMALL_CREW && openCount(view) <= FEW_MODULES;
  return (
    <section
      class={`bomb-modules ${hasFew ? 'bomb-few' : ''}`}
      aria-label={t('bomb.modules', 'Modules')}
      ref={board}
    >
      {view.lesson && <Lesson lesson={view.lesson} />}
      {modules.map((module) => (
        <ModuleCard key={module.id} module={module} {...panel} />
      ))}
    </section>
  );
}
