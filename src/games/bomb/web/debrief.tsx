import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { BAR_KINDS, type DebriefScene, type Lane, mistakeHeadline } from '../presenter/debrief.ts';
import type { Mistake } from '../rules/types.ts';
import { Note } from './parts.tsx';

function Explanation({ mistake }: { mistake: Mistake }): VNode {
  return (
    <p>
      <b>{mistakeHeadline(mistake)}</b> {mistake.why}
    </p>
  );
}

function Row({ lane }: { lane: Lane }): VNode {
  return (
    <div class="bomb-lane">
      <b>{lane.name}</b>
      <span class="bomb-track">
        {lane.bars.map(({ from, to, kind, module }) => (
          <span
            key={from}
            class={`bomb-shade-${kind}`}
            title={`M${module}: ${BAR_KINDS[kind].label}`}
            style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
          >
            {kind !== 'waiting' && <span>M{module}</span>}
          </span>
        ))}
      </span>
      <span>{lane.busyPercent}%</span>
    </div>
  );
}

function Timeline({ debrief }: { debrief: DebriefScene }): VNode {
  return (
    <section aria-label="Timeline">
      <h2>Tedax and benches</h2>
      {debrief.lanes.map((lane) => (
        <Row key={lane.name} lane={lane} />
      ))}
      <div class="bomb-lane bomb-axis">
        <span />
        <span>
          <span>0:00</span> <span>{debrief.length}</span>
        </span>
        <span>busy</span>
      </div>
      <p class="bomb-legend">
        {Object.entries({ ...BAR_KINDS, idle: { label: 'idle' } }).map(([kind, { label }]) => (
          <span key={kind}>
            <i class={`bomb-shade-${kind}`} /> {label}
          </span>
        ))}
      </p>
    </section>
  );
}

export function Debrief({ debrief }: { debrief: DebriefScene }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article class="bomb-debrief" aria-label="Debrief" tabIndex={0}>
      <dl>
        {debrief.facts.map(({ label, value, colour }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Note text={value} colour={colour} />
            </dd>
          </div>
        ))}
      </dl>
      <Timeline debrief={debrief} />
      <section aria-label="Errors">
        <h2>{debrief.mistakesTitle}</h2>
        {debrief.mistakes.map((mistake) => (
          <div key={`${mistake.at} ${mistake.module}`} class="bomb-mistake">
            <Note text={minutesAndSeconds(mistake.at)} colour="bad" />
            <Explanation mistake={mistake} />
          </div>
        ))}
      </section>
    </article>
  );
}

export function Lesson({ lesson }: { lesson: Mistake }): VNode {
  return (
    <div class="bomb-lesson" role="alert">
      <Explanation mistake={lesson} />
    </div>
  );
}
