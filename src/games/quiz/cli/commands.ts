// `quiz check` reports on a question bank, and `quiz template` writes one to fill in.

import { naming } from '../../../engine/errors.ts';
import { parseSettings } from '../../../engine/options.ts';
import type { AddCommands, Cli } from '../../../ui/cli.ts';
import { currentLanguage, t, translate } from '../../../ui/language.ts';
import type { Bank, Remark } from '../formats/format.ts';
import { checkPlayable, inEnglish, loadBank, textOf } from '../formats/load.ts';
import { categoryLines, namingKind, SKIPPED } from '../formats/preview.ts';
import { BANK_SETTINGS } from '../formats/settings.ts';
import { templateCsv, templateWorkbook } from '../formats/template.ts';
import { rightAnswerOf } from '../questions/kinds/index.ts';
import { letterOf, MAX_BANK_BYTES, type Question } from '../questions/question.ts';

interface CheckFlags {
  json?: boolean;
  list?: boolean;
}

const MOST_REMARKS = 20;

function section(title: string, remarks: Remark[], most: number): string[] {
  if (remarks.length === 0) return [];
  const lines = remarks
    .slice(0, most)
    .map((remark) => t('quiz.check.remark', '{where}: {reason}', { ...textOf(remark) }));
  const count = remarks.length - lines.length;
  if (count > 0) lines.push(t('quiz.check.more', 'and {count} more: --list shows all', { count }));
  return ['', title, ...lines.map((line) => `  ${line}`)];
}

function keyLines(question: Question): string[] {
  const { kind, choices, correct, prompts = [] } = question;
  if (kind === 'number') return [`* ${rightAnswerOf(question)}`];
  if (kind === 'text') return correct.map((at) => `* ${choices[at]}`);
  if (kind === 'order') return correct.map((at, place) => `${place + 1}) ${choices[at]}`);
  if (kind === 'match') {
    const spare = choices.filter((_, at) => !correct.includes(at)).map((choice) => `  → ${choice}`);
    return [...prompts.map((prompt, at) => `* ${prompt} → ${choices[correct[at]]}`), ...spare];
  }
  return choices.map(
    (choice, at) => `${correct.includes(at) ? '*' : ' '} ${letterOf(at)}) ${choice}`,
  );
}

function listing(question: Question, index: number): string[] {
  const asked = `${index + 1}. ${question.text}`;
  const heading = question.kind ? translate(namingKind(asked, question)) : asked;
  return [
    '',
    heading,
    ...keyLines(question).map((line) => `  ${line.replaceAll('\n', '\n       ')}`),
  ];
}

function reportOn(file: string, bank: Bank, isWhole: boolean): string {
  const { format, questions, skipped, warnings } = bank;
  const most = isWhole ? Infinity : MOST_REMARKS;
  const playable = questions.length;
  const counts = t(
    'quiz.check.counts',
    '{file} ({format}): ' +
      '{playable, plural, one {# playable question} other {# playable questions}}, ' +
      '{skipped} skipped, {warnings, plural, one {# warning} other {# warnings}}',
    { file, format, playable, skipped: skipped.length, warnings: warnings.length },
  );
  return [
    counts,
    ...categoryLines(questions, most).map(translate),
    ...(isWhole ? questions.flatMap(listing) : []),
    ...section(translate(SKIPPED), skipped, most),
    ...section(t('quiz.check.warnings', 'Warnings'), warnings, most),
  ].join('\n');
}

async function check(file: string, flags: CheckFlags, commandLine: Cli): Promise<void> {
  const bytes = commandLine.readFile(file, MAX_BANK_BYTES);
  await naming(file, async () => {
    const bank = await loadBank(bytes, parseSettings({ settings: BANK_SETTINGS }, flags), {
      readBeside: commandLine.filesBeside(file),
    });
    if (flags.json) commandLine.printJson(inEnglish(bank));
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
  commandLine.addFlags(checking, BANK_SETTINGS);
  checking.action((file) => check(file, checking.optsWithGlobals(), commandLine));
  commandLine.addExamples(checking, {
    'quiz check week3.xlsx': 'Say what is read and skipped',
    'quiz check week3.csv --list': 'Proofread the right answers',
  });

  const template = parent
    .command('template')
    .description('Make a question bank to fill in, as CSV or an Excel workbook')
    .option('--out <file>', 'Write it here. A name that ends in .xlsx gets a workbook')
    .action(async ({ out }: { out?: string }) => {
      const language = currentLanguage();
      const csv = templateCsv(language);
      if (!out) return commandLine.print(csv.replaceAll('\r', '').trimEnd());
      const content = /\.xlsx$/i.test(out) ? await templateWorkbook(language) : csv;
      // The earlier file may be a template that someone has filled in.
      const copy = commandLine.keepCopy(out);
      commandLine.writeFile(out, content);
      commandLine.print(t('quiz.template.wrote', 'Wrote {out}.', { out }));
      if (copy) {
        commandLine.warn(t('quiz.template.kept', 'The earlier file is now {copy}.', { copy }));
      }
    });
  commandLine.addExamples(template, {
    'quiz template --out week3.xlsx': 'Fill it in with any spreadsheet',
    'quiz template --out week3.csv': 'The same as a CSV',
  });
};
