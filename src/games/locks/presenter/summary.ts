// A level's figures, for the header and the results.
import { type Presenter, t } from '../../../ui/authoring.ts';
import { LEVELS } from '../levels/index.ts';
import type { View } from '../rules/types.ts';
import { titleOf } from './screen.ts';

type Item = ReturnType<Presenter['status']>[number];

function counted(label: string, count: number, par: number | undefined): Item {
  if (par === undefined) return { label, value: String(count) };
  const value = t('locks.status.par', '{count} (par {par})', { count, par });
  return { label, value, colour: count > par ? 'orange' : undefined };
}

function steps({ par }: View, count: number): Item {
  return counted(t('locks.status.steps', 'Steps'), count, par?.steps);
}

function edits(view: View): Item {
  return counted(t('locks.status.edits', 'Edits'), view.edits.length, view.par?.edits);
}

function level(view: View): Item {
  const number = LEVELS.findIndex(({ id }) => id === view.level) + 1;
  return { label: number > 0 ? `${number}/${LEVELS.length}` : '', value: titleOf(view) };
}

export function statusOf(view: View): Item[] {
  const isBreaking = view.phase === 'break' || view.phase === 'broken';
  return [level(view), isBreaking ? steps(view, view.schedule.length) : edits(view)];
}

export function summaryOf(view: View): ReturnType<Presenter['summary']> {
  const { brokenIn, phase } = view;
  const facts = [{ label: t('locks.option.level', 'Level'), value: titleOf(view) }];
  if (brokenIn !== null) facts.push(steps(view, brokenIn));
  if (phase === 'fixed') facts.push(edits(view));
  const unfixed = brokenIn === null ? 'whole' : 'broken';
  const headline = t(
    'locks.summary.headline',
    '{outcome, select, fixed {Fixed and proved} broken {Broken} other {Not broken}}',
    { outcome: phase === 'fixed' ? phase : unfixed },
  );
  return {
    headline,
    won: brokenIn !== null,
    facts,
    staysOnBoard: true,
  };
}
