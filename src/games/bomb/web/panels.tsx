import type { VNode } from 'preact';
import {
  benchNote,
  isQuickAtAimed,
  moduleNote,
  progressOf,
  queueNote,
  tedaxNote,
} from '../present/scene.ts';
import { Lesson } from './asides.tsx';
import { FacePicture } from './faces.tsx';
import { Meter, Note, type PanelProps, Tap } from './tap.tsx';

export function Crew({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-crew" aria-label="Tedax">
      {scene.view.tedax.map((tedax) => (
        <Tap
          key={tedax.id}
          class="bomb-tedax"
          pressed={scene.draft.tedax === tedax.id}
          onTap={() => tap({ kind: 'tedax', id: tedax.id })}
        >
          <span class="bomb-heading">
            <b>T{tedax.id}</b> <span class="bomb-kind">Tedax</span>{' '}
            {tedax.secondsLeft !== null && <Note text={`${Math.ceil(tedax.secondsLeft)}s`} />}
          </span>
          {tedax.strengths.length > 0 && (
            <span class={`bomb-strengths ${isQuickAtAimed(scene, tedax) ? 'bomb-suits' : ''}`}>
              {tedax.strengths.join(', ')}
            </span>
          )}
          <span class="bomb-job">
            <Note {...tedaxNote(tedax)} /> <Note text={queueNote(tedax)} colour="orange" />
          </span>
          <Meter share={tedax.progress} />
        </Tap>
      ))}
    </section>
  );
}

export function Benches({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-benches" aria-label="Benches">
      {scene.view.benches.map((bench) => (
        <Tap
          key={bench.id}
          class={`bomb-bench bomb-heading ${bench.tedax === null ? '' : 'bomb-working'}`}
          pressed={scene.draft.bench === bench.id}
          onTap={() => tap({ kind: 'bench', id: bench.id })}
        >
          <b>B{bench.id}</b> <span class="bomb-kind">Bench</span> <Note {...benchNote(bench)} />
        </Tap>
      ))}
    </section>
  );
}

export function Modules({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-modules" aria-label="Modules">
      {scene.view.lesson && <Lesson lesson={scene.view.lesson} />}
      {scene.modules.map((module) => (
        <Tap
          key={module.id}
          class={`bomb-module bomb-${module.status} ${module.id === scene.aimedAt ? 'bomb-aimed' : ''}`}
          pressed={scene.draft.module === module.id}
          onTap={() => tap({ kind: 'module', id: module.id })}
        >
          <span class="bomb-heading">
            <b>M{module.id}</b> <Note {...moduleNote(module)} />
          </span>
          <FacePicture face={module.face} />
          <Meter share={progressOf(scene.view, module)} />
        </Tap>
      ))}
    </section>
  );
}
