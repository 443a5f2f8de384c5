// `quiz check` reports on a question bank, and `quiz template` writes one to fill in.
import { naming } from '../../../engine/errors.ts';
import { plural } from '../../../engine/text.ts';
import type { AddCommands, Cli } from '../../../ui/cli.ts';
import type { Bank, Remark } from '../formats/format.ts';
import { checkPlayable, loadBank } from '../formats/load.ts';
import { categoryLines } from '../formats/preview.ts';
import { TEMPLATE_CSV } from '../formats/template.ts';
import type { Question } from '../questions/question.ts';
import { letterOf, MAX_BANK_BYTES } from '../questions/question.ts';

interface CheckFlags {
  json?: boolean;
  list?: boolean;
}

const MOST_REMARKS = 20;

function section(title: string, remarks: Remark[], most: number): string[] {
  if (remarks.length === 0) return [];
  const shown = remarks.slice(0, most).map(({ where, reason }) => `  ${where}: ${reason}`);
  const hidden = remarks.length - shown.length;
  return ['', title, ...shown, ...(hidden > 0 ? [`  and ${hidden} more: --list shows all`] : [])];
}

function listing({ text, choices, correct }: Question, index: number): string[] {
  const marked = (choice: string, place: number): string =>
    `  ${correct.includes(place) ? '*' : ' '} ${letterOf(place)}) ${choice}`;
  return ['', `${index + 1}. ${text}`, ...choices.map(marked)];
}

function reportOn(file: string, bank: Bank, isWhole: boolean): string {
  const { format, questions, skipped, warnings } = bank;
  const most = isWhole ? Infinity : MOST_REMARKS;
  const counts = `${skipped.length} skipped, ${plural(warnings.length, 'warning')}`;
  return [
    `${file} (${format}): ${plural(questions.length, 'playable question')}, ${counts}`,
    ...categoryLines(questions, most),
    ...(isWhole ? questions.flatMap(listing) : []),
    ...section('Skipped', skipped, most),
    ...section('Warnings', warnings, most),
  ].join('\n');
}

async function check(file: string, flags: CheckFlags, commandLine: Cli): Promise<void> {
  const bytes = commandLine.readFile(file, MAX_BANK_BYTES);
  await naming(file, async () => {
    const bank = await loadBank(bytes);
    if (flags.json) commandLine.printJson(bank);
    else commandLine.print(reportOn(file, bank, flags.list === true));
    checkPlayable(bank);
  });
}

export const addCommands: AddCommands = (parent, commandLine) => {
  const checking = parent
    .command('check <file>')
    .description('Read a question bank and report on it')
    .option('--list', 'Show every question with its key')
    .option('--json', 'Print one JSON document');
  checking.action((file) => check(file, checking.optsWithGlobals(), commandLine));
  commandLine.addExamples(checking, {
    'quiz check week3.xlsx': 'Say what is read and skipped',
    'quiz check week3.csv --list': 'Proofread the right answers',
  });

  const template = parent
    .command('template')
    .description('Print a CSV question bank to fill in')
    .option('--out <file>', 'Write it here')
    .action(({ out }: { out?: string }) => {
      if (out) commandLine.writeFile(out, TEMPLATE_CSV);
      commandLine.print(out ? `Wrote ${out}.` : TEMPLATE_CSV.replaceAll('\r', '').trimEnd());
    });
  commandLine.addExamples(template, {
    'quiz template --out week3.csv': 'Fill it in with any spreadsheet',
  });
};
