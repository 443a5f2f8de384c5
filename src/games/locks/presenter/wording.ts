// Sentences about a level as a whole: what to do, and what the checker found.
import { t } from '../../../ui/authoring.ts';
import type { Finding, Objection, View } from '../rules/types.ts';
import type { Banner } from './scene.ts';

export function describeSteps({ schedule, par }: View): string {
  const steps = schedule.length;
  if (!par || steps <= par.steps) {
    return t('locks.break.done', 'Broken in {steps, plural, one {# step} other {# steps}}.', {
      steps,
    });
  }
  return t('locks.break.overPar', 'Broken in {steps} steps. It can be done in {par}.', {
    steps,
    par: par.steps,
  });
}

/** In place of a level's sentences, for a program from a file. */
export function describeInspection({ inspection }: View): string {
  if (!inspection) return t('locks.own.checking', 'Choose which thread takes the next step.');
  const { verdict, states } = inspection;
  if (verdict === 'safe') {
    return t(
      'locks.own.safe',
      'No schedule breaks this program: the checker tried all {states, number} states. ' +
        'You can still step through it.',
      { states },
    );
  }
  if (verdict === 'unknown') {
    return t(
      'locks.own.unknown',
      'The checker found no fault in {states, number} states, but there are more. ' +
        'See whether you can find one.',
      { states },
    );
  }
  return t(
    'locks.own.breakable',
    'The checker has found a schedule that breaks this program. Can you?',
  );
}

export function describeTask({ offers }: View): string {
  return offers.length > 0
    ? t(
        'locks.fix.task',
        'Change the program so that no schedule breaks it. Choose a line, and then a statement ' +
          'to put in above it, or another line to swap it with.',
      )
    : t(
        'locks.fix.taskNoOffers',
        'Change the program so that no schedule breaks it. Choose two lines to swap them, or ' +
          'turn an if into a while.',
      );
}

function describeObjection({ kind, name }: Objection): string {
  return t(
    'locks.fix.objection',
    '{kind, select, ' +
      'endless {Nothing fails, but now {name} may never end.} ' +
      'skipped {Nothing fails, but now {name} never runs.} ' +
      'spins {Nothing fails, but now threads can keep each other busy for ever.} ' +
      'unguarded {Nothing fails, but now {name} runs without its mutex.} ' +
      'held {Nothing fails, but now {name} is left locked.} ' +
      'race {Nothing fails, but now two threads can use {name} at once.} ' +
      'other {Nothing fails, but now {name} can end with a wrong value.}}',
    { kind, name },
  );
}

export function describeFinding({ verdict, states, objection }: Finding): Banner {
  if (objection) return { text: describeObjection(objection), tone: 'bad' };
  if (verdict === 'safe') {
    const text = t(
      'locks.fix.proved',
      'Proved! No schedule breaks it, in any of its {states, number} states.',
      { states },
    );
    return { text, tone: 'good' };
  }
  if (verdict !== 'unknown') return { text: t('locks.fix.refuted', 'Not fixed yet.'), tone: 'bad' };
  const text = t(
    'locks.fix.unknown',
    'Not proved. There is no fault in {states, number} states, but there are too many more.',
    { states },
  );
  return { text, tone: 'plain' };
}
