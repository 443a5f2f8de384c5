import type { VNode } from 'preact';
import { percentText } from '../../../engine/messages.ts';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { t, translate } from '../../../ui/language.ts';
import { BAR_KINDS, type DebriefScene, explainMistake, type Lane } from '../presenter/debrief.ts';
import type { Mistake } from '../rules/types.ts';
import { Note } from './parts.tsx';

function Explanation({ mistake }: { mistake: Mistake }): VNode {
  const { headline, why } = explainMistake(mistake);
  return (
    <p>
      <b>{headline}</b> {why}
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
            title={`M${module}: ${translate(BAR_KINDS[kind].label)}`}
            style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
          >
            {kind !== 'waiting' && <span>M{module}</span>}
          </span>
        ))}
      </span>
      <span>{translate(percentText(lane.busyPercent))}</span>
    </div>
  );
}

function Timeline({ debrief }: { debrief: DebriefScene }): VNode {
  return (
    <section aria-label={t('bomb.debrief.timeline', 'Timeline')}>
      <h2>{t('bomb.crew', 'Tedax and benches')}</h2>
      {debrief.lanes.map((lane) => (
        <Row key={lane.name} lane={lane} />
      ))}
      <div class="bomb-lane bomb-axis">
        <span />
        <span>
          <span>0:00</span> <span>{debrief.length}</span>
        </span>
        <span>{t('bomb.debrief.busy', 'busy')}</span>
      </div>
      <p class="bomb-legend">
        {Object.entries({ ...BAR_KINDS, idle: { label: t('bomb.debrief.idle', 'idle') } }).map(
          ([kind, { label }]) => (
            <span key={kind}>
              <i class={`bomb-shade-${kind}`} /> {translate(label)}
            </span>
          ),
        )}
      </p>
    </section>
  );
}

export function Debrief({ debrief }: { debrief: DebriefScene }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article class="bomb-debrief" aria-label={t('bomb.debrief', 'Debrief')} tabIndex={0}>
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
      <section aria-label={t('bomb.errors', 'Errors')}>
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
