import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { BAR_KINDS, type DebriefScene, type Lane, mistakeHeadline } from '../presenter/debrief.ts';
import type { Mistake } from '../rules/types.ts';
import { Note } from './parts.tsx';

export function Explanation({ mistake }: { mistake: Mistake }): VNode {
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
        {lane.bars.map(({ from, to, shade, module }) => (
          <span
            key={from}
            class={`bomb-shade-${shade}`}
            title={`M${module}: ${BAR_KINDS[shade].label}`}
            style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
          >
            {shade !== 'waiting' && <span>M{module}</span>}
          </span>
        ))}
      </span>
      <span>{lane.busyPercent}%</span>
    </div>
  );
}

function Timeline({ report }: { report: DebriefScene }): VNode {
  return (
    <section aria-label="Timeline">
      <h2>Tedax and benches</h2>
      {report.lanes.map((lane) => (
        <Row key={lane.name} lane={lane} />
      ))}
      <div class="bomb-lane bomb-axis">
        <span />
        <span>
          <span>0:00</span> <span>{report.length}</span>
        </span>
        <span>busy</span>
      </div>
      <p class="bomb-legend">
        {Object.entries({ ...BAR_KINDS, idle: { label: 'idle' } }).map(([shade, { label }]) => (
          <span key={shade}>
            <i class={`bomb-shade-${shade}`} /> {label}
          </span>
        ))}
      </p>
    </section>
  );
}

export function Debrief({ report }: { report: DebriefScene }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article class="bomb-debrief" aria-label="Debrief" tabIndex={0}>
      <dl>
        {report.facts.map(({ label, value, colour }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Note text={value} colour={colour} />
            </dd>
          </div>
        ))}
      </dl>
      <Timeline report={report} />
      <section aria-label="Errors">
        <h2>{report.mistakesTitle}</h2>
        {report.mistakes.map((mistake) => (
          <div key={`${mistake.at} ${mistake.module}`} class="bomb-mistake">
            <Note text={minutesAndSeconds(mistake.at)} colour="bad" />
            <Explanation mistake={mistake} />
          </div>
        ))}
      </section>
    </article>
  );
}
