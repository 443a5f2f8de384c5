// Break it: the scene, the threads side by side, and what they share.
import { t, type VNode } from '../../../ui/authoring.ts';
import type {
  ScheduleScene,
  SharedItem,
  Sprite,
  Target,
  ThreadColumn,
  ThreadState,
} from '../presenter/scene.ts';
import { Circle } from './circle.tsx';
import { Code, CodeGrid } from './code.tsx';
import { Art, hue } from './sprite.tsx';
import { Stage } from './stage.tsx';
import './schedule.css';

/** Paths in a box of 10 by 10: play, pause, the moon, a tick and a cross. */
const STATE_ICONS: Record<ThreadState, string> = {
  ready: 'M2 1l7 4-7 4z',
  waiting: 'M2 1h2v8H2zM6 1h2v8H6z',
  asleep: 'M5 1a4 4 0 1 0 4 5 3.2 3.2 0 0 1-4-5z',
  ended: 'M0 5.5l1.5-1.5 2 2 5-5L10 2.5 3.5 9z',
  failed: 'M1 2l1-1 3 3 3-3 1 1-3 3 3 3-1 1-3-3-3 3-1-1 3-3z',
};

function StateIcon({ state }: { state: ThreadState }): VNode {
  return (
    <svg class="locks-icon" viewBox="0 0 10 10" aria-hidden="true">
      <path d={STATE_ICONS[state]} />
    </svg>
  );
}

interface ThreadProps {
  thread: ThreadColumn;
  steppable: boolean;
  scroll: number;
  step(): void;
}

function Thread({ thread, steppable, scroll, step }: ThreadProps): VNode {
  const { name, state, selected, wakeable } = thread;
  const current = thread.lines.findIndex((line) => line.next);
  const last = thread.lines.length - 1;
  const inSight = selected && Math.min((current < 0 ? last + 1 : current) + scroll, last);
  return (
    <section
      class="locks-column locks-thread"
      style={hue(state === 'failed' ? 'bad' : thread.colour)}
      data-state={state}
      data-selected={(selected && steppable) || undefined}
    >
      <h3 data-key={thread.key} aria-label={name}>
        {name}
      </h3>
      <ol>
        {thread.lines.map((line, index) => (
          <li
            key={index}
            aria-current={index === current ? 'step' : undefined}
            data-in-sight={index === inSight || undefined}
          >
            <Code {...line} />
          </li>
        ))}
      </ol>
      <p class="locks-notes">{thread.notes.join(' · ')}</p>
      <button
        type="button"
        class="locks-step"
        aria-disabled={!steppable || (state !== 'ready' && !wakeable)}
        aria-keyshortcuts={thread.key}
        data-wakeable={wakeable || undefined}
        onClick={step}
      >
        <StateIcon state={state} />
        <span class="sr-only">{name} </span>
        <span>{thread.step}</span>
      </button>
    </section>
  );
}

const SHARED_ICONS: Partial<Record<SharedItem['kind'], Sprite>> = {
  cond: 'flagUp',
  semaphore: 'token',
  barrier: 'wall',
};

function iconOf({ kind, colour }: SharedItem): Sprite | undefined {
  if (kind === 'mutex') return colour ? 'locked' : 'unlocked';
  return SHARED_ICONS[kind];
}

function Shared({ item }: { item: SharedItem }): VNode {
  const icon = iconOf(item);
  return (
    <li style={hue(item.colour)} data-changed={item.changed || undefined}>
      {icon && <Art sprite={icon} />}
      <span>{item.name}</span>
      {item.value && <b key={item.value}>{item.value}</b>}
      {item.waiters.map(({ name, colour }) => (
        <em key={name} style={hue(colour)}>
          <span aria-hidden="true">
            <StateIcon state="waiting" />
            {name}
          </span>
          <span class="sr-only">{t('locks.web.waiter', '{name} is waiting.', { name })}</span>
        </em>
      ))}
    </li>
  );
}

function SharedList({ scene }: { scene: ScheduleScene }): VNode {
  return (
    <ul class="locks-shared" aria-label={t('locks.web.shared', 'What the threads share')}>
      {scene.shared.map((item) => (
        <Shared key={item.name} item={item} />
      ))}
      {scene.finals.map(({ text, failed }) => (
        <li key={text} data-failed={failed || undefined}>
          {failed && <Art sprite="blast" />}
          <Code text={text} />
        </li>
      ))}
    </ul>
  );
}

function circleSize(links: number): 'small' | 'large' | undefined {
  if (links === 0) return undefined;
  return links > 3 ? 'large' : 'small';
}

export function Schedule({ scene, tap }: { scene: ScheduleScene; tap(to: Target): void }): VNode {
  const { threads, circle, trail } = scene;
  const columns = { code: threads.map(({ lines }) => lines), line: 1.3, extra: 5.5 };
  const cursor = `${threads.findIndex(({ selected }) => selected)} ${trail.length} ${scene.scroll}`;
  return (
    <div
      class="locks-body locks-schedule"
      data-fresh={trail.length === 0 || undefined}
      data-circle={circleSize(circle.length)}
    >
      <div class="locks-scene">
        <Stage scene={scene} tap={tap} />
        {circle.length > 0 && <Circle links={circle} />}
      </div>
      <CodeGrid columns={columns} cursor={cursor} shared={<SharedList scene={scene} />}>
        {threads.map((thread, index) => (
          <Thread
            key={thread.name}
            thread={thread}
            steppable={scene.steppable}
            scroll={scene.scroll}
            step={() => tap({ kind: 'thread', thread: index })}
          />
        ))}
      </CodeGrid>
    </div>
  );
}
