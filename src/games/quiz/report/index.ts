import type { Reports } from '../../../ui/presenter.ts';
import { isParty, type QuizTypes } from '../rules/modes.ts';
import { toCsv } from './csv.ts';
import { mostMissed } from './most-missed.ts';
import { parseReport, reportOf } from './report.ts';
import { playerTable, questionTable } from './tables.ts';

export const reports: Reports<QuizTypes> = {
  draft: (view) => {
    if (!isParty(view) || !view.history?.length) return undefined;
    const stamp = [view.history.length, view.players?.length, view.playing].join();
    return { stamp, make: () => reportOf(view) };
  },
  open: (stored) => {
    const report = parseReport(stored);
    return {
      sections: mostMissed(report),
      files: [
        { label: 'CSV by player', name: 'players.csv', make: () => toCsv(playerTable(report)) },
        {
          label: 'CSV by question',
          name: 'questions.csv',
          make: () => toCsv(questionTable(report)),
        },
      ],
    };
  },
};
