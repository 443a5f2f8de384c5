// The shelf of all the modules, and the one that lies open beside it.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t, translate } from '../../../ui/language.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import { moduleNote, progressOf, type Scene } from '../presenter/scene.ts';
import { normalised } from '../rules/assignment.ts';
import type { ModuleView } from '../rules/types.ts';
import { Device } from './devices/index.tsx';
import { FacePicture } from './faces.tsx';
import { HARDWARE, Meter, Note, type PanelProps, TapButton } from './parts.tsx';

function Card({ scene, tap, module }: PanelProps & { module: ModuleView }): VNode {
  const { id, status, face, mistakes, burstsIn, tedax } = module;
  const isNew = status === 'pending' && tedax === null && mistakes === 0 && burstsIn === null;
  const marks = `${id === scene.aimedAt ? 'bomb-aimed' : ''} ${isNew ? 'bomb-new' : ''}`;
  return (
    <TapButton
      class={`bomb-module bomb-${status} ${marks}`}
      pressed={scene.draft.module === id}
      onTap={() => tap({ kind: 'module', id })}
    >
      <span class="bomb-heading">
        <b>M{id}</b> <Note {...moduleNote(module)} />
      </span>
      <FacePicture face={face} />
      {status === 'working' && <Meter share={progressOf(scene.view, module)} />}
    </TapButton>
  );
}

/** Not `scrollIntoView`, which would also scroll whatever holds the shelf. */
function showAimed(shelf: HTMLElement): void {
  const card = shelf.querySelector<HTMLElement>('.bomb-aimed');
  if (!card) return;
  const least = card.offsetTop + card.offsetHeight - shelf.clientHeight;
  shelf.scrollTop = Math.min(card.offsetTop, Math.max(least, shelf.scrollTop));
}

export function Shelf(panel: PanelProps): VNode {
  const { modules, aimedAt } = panel.scene;
  const shelf = useRef<HTMLElement>(null);
  useEffect(() => {
    if (shelf.current) showAimed(shelf.current);
  }, [aimedAt]);
  return (
    <section
      class="bomb-shelf"
      style={HARDWARE}
      aria-label={t('bomb.modules', 'Modules')}
      ref={shelf}
    >
      {modules.map((module) => (
        <Card key={module.id} module={module} {...panel} />
      ))}
    </section>
  );
}

function instructionFor({ view, aimedAt, draft }: Scene, { id }: ModuleView): string {
  if (id === aimedAt) return normalised(draft.instruction);
  const orders = view.tedax.flatMap(({ order, queued }) => [order, queued]);
  return orders.find((order) => order?.module === id)?.instruction ?? '';
}

export function OpenModule({ scene, tap }: PanelProps): VNode | null {
  const module = scene.opened;
  if (!module) return null;
  const { id, face, status } = module;
  const isAimed = id === scene.aimedAt;
  const touch = (part: string): void => tap({ kind: 'touch', module: id, part });
  return (
    <section
      key={scene.tutorial ? 'practice' : id}
      class={`bomb-plate bomb-${status} ${isAimed ? '' : 'bomb-taken'}`}
      style={HARDWARE}
      aria-label={t('bomb.openModule', 'Open module')}
    >
      <span class="bomb-heading">
        <b>M{id}</b> {translate(MODULE_TYPES[face.type].title)} <Note {...moduleNote(module)} />
      </span>
      <Device
        face={face}
        instruction={instructionFor(scene, module)}
        touch={isAimed && scene.hasLine ? touch : undefined}
      />
    </section>
  );
}
