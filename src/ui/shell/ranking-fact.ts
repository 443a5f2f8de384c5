// What the header, the pause menu and the results say about a game's record.
import type { Ranking } from '../../storage/autosave.ts';
import { describeMarks, describeResult } from '../../storage/record-text.ts';
import type { Card } from '../card.ts';
import { t, translate } from '../language.ts';
import type { StatusItem } from '../presenter.ts';

export function rankingFact(ranking: Ranking, { awards }: Card): StatusItem {
  switch (ranking.kind) {
    case 'marked':
      return {
        label: t('results.noRecord', 'No record'),
        value: translate(describeMarks(ranking.marks)),
        colour: 'muted',
      };
    case 'beaten':
      return {
        label: t('results.yourBest', 'Your best'),
        value: translate(describeResult(ranking.best, awards)),
      };
    case 'best':
      return {
        label: t('results.record', 'Record'),
        value: t('results.newBest', 'A new best!'),
        colour: 'accent',
      };
    case 'unsaved':
      return {
        label: t('results.notSaved', 'Not saved'),
        value: translate(ranking.cause),
        colour: 'bad',
      };
  }
}
