// `tickcade locks check` gives the verdict on a program file.

import { decodeText, InputError, msg, recordReplay } from '../../../engine/authoring.ts';
import { type Manifest, t } from '../../../ui/authoring.ts';
import { type CheckResult, check } from '../checker/check.ts';
import { compile } from '../language/compile.ts';
import { LIMITS } from '../language/limits.ts';
import type { Program } from '../language/program.ts';
import { ProgramError } from '../language/syntax.ts';
import { MOST_STEPS } from '../rules/breaking.ts';
import { locks } from '../rules/game.ts';
import { NEXT_LEVEL } from '../rules/options.ts';
import { reportOf } from './report.ts';
import { traceOf } from './trace.ts';

type AddCommands = Awaited<ReturnType<NonNullable<Manifest['commands']>>>;

interface Flags {
  json?: boolean;
  save?: string;
}

function compileFile(file: string, source: string): Program {
  try {
    return compile(source);
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    throw new InputError(msg('locks.cli.inFile', '{file}: {cause}', { file, cause: error.text }));
  }
}

function documentOf(program: Program, result: CheckResult): object {
  const { verdict, states, fault, schedule } = result;
  if (!fault) return { verdict, states, steps: 0, schedule };
  const { entries, end } = traceOf(program, result);
  return {
    verdict,
    states,
    line: 'line' in fault ? fault.line : undefined,
    cause: 'cause' in fault ? fault.cause : undefined,
    steps: schedule.length,
    schedule: entries,
    shared: Object.fromEntries(end.shared.map(({ name, value }) => [name, value])),
  };
}

function replayOf(source: string, { schedule }: CheckResult): string {
  if (schedule.length > MOST_STEPS) {
    throw new InputError(
      msg('locks.cli.tooLong', 'Nothing was saved: a replay has at most {most, number} steps.', {
        most: MOST_STEPS,
      }),
    );
  }
  const steps = schedule.map((move) => ({ type: 'step' as const, ...move }));
  const options = { mode: 'break' as const, level: NEXT_LEVEL };
  return recordReplay(locks, { options, seed: 'check', files: { file: source } }, steps);
}

export const addCommands: AddCommands = (parent, commandLine) => {
  const checkFile = (file: string, { json, save }: Flags): void => {
    const source = decodeText(commandLine.readFile(file, LIMITS.bytes));
    const program = compileFile(file, source);
    commandLine.progress(t('locks.cli.checking', 'Trying every schedule…'));
    const result = check(program);
    commandLine.progress('');
    if (json) commandLine.printJson(documentOf(program, result));
    else commandLine.print(reportOf(program, result));
    if (result.verdict !== 'safe') commandLine.answerNo();
    if (!save) return;
    if (result.fault) commandLine.writeFile(save, replayOf(source, result));
    if (json) return;
    commandLine.print(
      result.fault
        ? t('locks.cli.saved', 'Watch it with: tickcade replay {save}', { save })
        : t('locks.cli.notSaved', 'There is no schedule to save, so {save} was not written.', {
            save,
          }),
    );
  };
  parent
    .command('check')
    .description('Try every schedule of a program, and show a shortest one that breaks it')
    .argument('<file>', 'The program')
    .option('--json', 'Print one JSON document')
    .option('--save <file>', 'Write the schedule as a replay')
    .action(checkFile);
};
