// `tickcade bomb manual`, which prints the manual as text or HTML.

import { resolveOptions } from '../../../engine/options.ts';
import type { AddCommands } from '../../../ui/cli.ts';
import { t } from '../../../ui/language.ts';
import { manualAsHtml } from '../manual/html.ts';
import { printedManual } from '../manual/printed.ts';
import { manualAsText } from '../manual/text.ts';
import { DEFAULT_RULE_SEED } from '../modules/index.ts';
import { options } from '../rules/options.ts';

interface Flags {
  rules: string;
  html?: boolean;
  out?: string;
}

export const addCommands: AddCommands = (parent, commandLine) => {
  const command = parent
    .command('manual')
    .description('Print the manual')
    .option('--rules <seed>', 'The rule seed of the game', DEFAULT_RULE_SEED)
    .option('--html', 'A page to print, in place of text')
    .option('--out <file>', 'Write to a file; a name that ends in .html implies --html')
    .action(({ rules, html, out }: Flags) => {
      const write = html || /\.html?$/i.test(out ?? '') ? manualAsHtml : manualAsText;
      const seed = String(resolveOptions(options, { rules }).rules);
      const manual = write(printedManual(seed));
      if (out === undefined) return commandLine.print(manual);
      commandLine.writeFile(out, `${manual}\n`);
      commandLine.print(t('bomb.manual.wrote', 'Wrote {out}.', { out }));
    });
  commandLine.addExamples(command, {
    'bomb manual --rules otter': 'For a game with that rule seed',
    'bomb manual --out manual.html': 'One page to print',
  });
};
