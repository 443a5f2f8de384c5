// What `locks check` says to a person.
import { t, textWidth, truncate } from '../../../ui/authoring.ts';
import type { CheckResult } from '../checker/check.ts';
import type { StateView } from '../language/describe.ts';
import type { Fault } from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { type Entry, traceOf } from './trace.ts';

/** Of a long schedule, so many rows are shown at each end. */
const ROWS_AT_AN_END = 100;
const STATEMENT_WIDTH = 32;

function headline(fault: Fault): string {
  if (fault.verdict === 'deadlock') {
    return t('locks.cli.deadlock', 'Deadlock: the threads can get stuck for ever.');
  }
  const { line } = fault;
  if (fault.verdict === 'assertion') {
    return t('locks.cli.assertion', 'The assertion on line {line} can fail.', { line });
  }
  return t(
    'locks.cli.misuse',
    '{cause, select, unlock {Misuse: line {line} can unlock a mutex that its thread does not hold.} ' +
      'wait {Misuse: line {line} can wait without holding the mutex.} ' +
      'other {Misuse: line {line} can divide by zero.}}',
    { line, cause: fault.cause },
  );
}

function stuckText(entry: Entry, { mutexes, threads }: StateView): string {
  const name = 'name' in entry ? entry.name : '';
  const holder = threads[mutexes.find((mutex) => mutex.name === name)?.holder ?? -1]?.name;
  if (holder) return t('locks.cli.held', 'stuck: {holder} holds {name}', { holder, name });
  return t(
    'locks.cli.stuck',
    '{op, select, wait {stuck: nobody signals {name}} down {stuck: {name} stays at 0} ' +
      'arrive {stuck: too few arrive at {name}} other {stuck: it never holds}}',
    { op: entry.op, name },
  );
}

function stepText(entry: Entry): string {
  if (entry.wakes) return t('locks.cli.wakes', 'wakes {thread}', { thread: entry.wakes });
  const { op } = entry;

  return t(
    'locks.cli.step',
    '{op, select, read {reads {name} = {value}} write {writes {name} = {value}} ' +
      'lock {takes {name}} relock {takes {name} again} unlock {frees {name}} ' +
      'wait {sleeps on {name}} signal {wakes nobody} broadcast {wakes all on {name}} ' +
      'down {takes one from {name}} up {adds one to {name}} arrive {arrives at {name}} ' +
      'await {goes on} loop {goes round the loop} other {holds}}',
    { op, name: 'name' in entry ? entry.name : '', value: 'value' in entry ? entry.value : 0 },
  );
}

/** Only its own part of a line that has several. */
function statementAt({ lines }: Program, { line, column }: Entry): string {
  const rest = [...lines[line - 1]].slice(column - 1).join('');
  return truncate(
    rest
      .split(/[;{}]|\/\//)[0]
      .replace(/\s+/g, ' ')
      .trim(),
    STATEMENT_WIDTH,
  );
}

function table(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => textWidth(row[at] ?? ''))));
  const padded = (cell: string, at: number): string =>
    cell + ' '.repeat(widths[at] - textWidth(cell));
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

function scheduleLines(program: Program, result: CheckResult): string[] {
  const { entries, end } = traceOf(program, result);
  const outcome = (entry: Entry, index: number): string => {
    if (entry.blocked) return stuckText(entry, end);
    return index === entries.length - 1 ? t('locks.cli.fails', 'fails') : stepText(entry);
  };
  const rows = entries.flatMap((entry, index) => {
    const isShown = index < ROWS_AT_AN_END || index >= entries.length - ROWS_AT_AN_END;
    if (!isShown) return index === ROWS_AT_AN_END ? [['…']] : [];
    const number = index < result.schedule.length ? String(index + 1) : '';
    const statement = statementAt(program, entry);
    return [[number, entry.thread ?? '', String(entry.line), statement, outcome(entry, index)]];
  });
  const heading = [
    t('locks.cli.column.step', 'Step'),
    t('locks.cli.column.thread', 'Thread'),
    t('locks.cli.column.line', 'Line'),
    t('locks.cli.column.statement', 'Statement'),
    t('locks.cli.column.outcome', 'What happens'),
  ];
  const lines = table([heading, ...rows]);
  const values = end.shared.map(({ name, value }) => `${name} = ${value}`).join(', ');
  return values ? [...lines, '', t('locks.cli.values', 'At the end: {values}', { values })] : lines;
}

export function reportOf(program: Program, result: CheckResult): string {
  const { verdict, fault, states, schedule } = result;
  if (fault) {
    const length = t(
      'locks.cli.shortest',
      '{steps, plural, =0 {It takes no step.} one {A shortest schedule has # step.} ' +
        'other {A shortest schedule has # steps.}}',
      { steps: schedule.length },
    );
    return [headline(fault), length, '', ...scheduleLines(program, result)].join('\n');
  }
  if (verdict === 'safe') {
    return t(
      'locks.cli.safe',
      'Safe: no schedule reaches a fault, in {states, number} {states, plural, one {state} other {states}}.',
      { states },
    );
  }
  return t(
    'locks.cli.unknown',
    'Unknown: the search reached its limit after {states, number} states, with no fault so far.\n' +
      'Try fewer threads or shorter loops, and let no counter grow for ever.',
    { states },
  );
}
