import type { Plan, Round } from './plan.ts';
import type { Summary } from './tally.ts';

/** Turns a batch into what stdout gets, piece by piece. */
export interface Report {
  add(rounds: Round[]): string;
  end(summary: Summary): string;
}

/** One document, whose results are printed as they come and never held. */
export function jsonReport({ game, options, seed, cap }: Plan): Report {
  const head = JSON.stringify({ version: 1, game, mode: options.mode, seed, cap });
  let lead = `${head.slice(0, -1)},"results":[\n`;
  return {
    add(rounds): string {
      const lines = rounds.map(({ results: [own, versus] }) => JSON.stringify({ ...own, versus }));
      const text = lead + lines.join(',\n');
      lead = ',\n';
      return text;
    },
    end: (summary) => `\n],${JSON.stringify(summary).slice(1)}\n`,
  };
}
