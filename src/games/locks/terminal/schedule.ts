// Paints threads side by side, between their scene and the variables that they share.
import { truncate } from '../../../ui/authoring.ts';
import type {
  CodeLine,
  ScheduleScene,
  SharedItem,
  ThreadColumn,
  ThreadState,
} from '../presenter/scene.ts';
import { type Area, flow, type Span, type Style, spansWidth, windowStart } from './area.ts';
import { codeSpans, paintFrame, paintLines, placeColumns } from './columns.ts';
import { paintStage, STAGE_ROWS } from './stage.ts';

/** The frame's top, the notes, and the frame's bottom with the next step in it. */
const AROUND_LINES = 3;
/** The stage gives way if it would leave fewer rows of code. */
const FEWEST_LINES = 6;
/** The variables get the rows that the code leaves, and this share of all rows if they need it. */
const SHARED_SHARE = 1 / 3;
const GAP = 3;

const MARKS: Record<ThreadState, Span> = {
  ready: ['▶', { fg: 'accent' }],
  waiting: ['■', { fg: 'orange' }],
  asleep: ['z', { fg: 'blue', bold: true }],
  ended: [' '],
  failed: ['✗', { fg: 'bad', bold: true }],
};

function paintCode(row: Area, line: CodeLine, { state, colour }: ThreadColumn): void {
  const style: Style = line.next ? { fg: 'text', bold: true } : { fg: 'muted' };
  const picked: Style = { ...style, fg: state === 'failed' ? 'bad' : colour };
  picked.inverse = state === 'ready' || state === 'failed';
  if (line.next) row.write(0, 0, [MARKS[state]]);
  row.write(2, 0, codeSpans(line, row.width - 2, style, picked));
}

function paintThread(area: Area, thread: ThreadColumn, scene: ScheduleScene): void {
  const { name, colour, key, state, lines, wakeable, selected } = thread;
  const isLit = scene.steppable && (state === 'ready' || wakeable);
  const title: Span[] = [[` ${name} `, { fg: colour, bold: true, inverse: selected }]];
  if (key && isLit) title.unshift([`[${key}]`, { fg: 'accent', bold: true }]);
  paintFrame(area, { fg: state === 'ready' || wakeable ? colour : 'faint' }, title);

  const next = lines.findIndex((line) => line.next);
  const focus = (next < 0 ? lines.length : next) + (selected ? scene.scroll : 0);
  const rows = area.height - AROUND_LINES;
  paintLines(area, lines, { focus, rows }, (row, line) => paintCode(row, line, thread));

  const notes = truncate(thread.notes.join(', '), area.width - 4);
  if (notes) area.write(1, area.height - 2, [[`• ${notes}`, { fg: colour }]]);
  const style = state === 'ended' ? ({ fg: 'muted' } as const) : MARKS[state][1];
  area.write(1, area.height - 1, [[` ${truncate(thread.step, area.width - 4)} `, style]]);
}

function sharedSpans({ kind, name, value, colour, waiters, changed }: SharedItem): Span[] {
  const spans: Span[] = [[kind === 'cond' ? `${kind} ${name}` : name, { fg: 'muted' }]];
  if (value) {
    spans.push([kind === 'mutex' ? ': ' : ' = ', { fg: 'muted' }]);
    spans.push([value, { fg: colour, bold: true, underline: changed }]);
  }
  for (const waiter of waiters) {
    spans.push([' ← ', { fg: 'orange' }], [waiter.name, { fg: waiter.colour }]);
  }
  return spans;
}

/** If there are too many, those around the one that has just changed. */
function sharedRows({ shared, finals }: ScheduleScene, width: number, most: number): Span[][] {
  const items = [
    ...shared.map((item) => ({ spans: sharedSpans(item), isNews: item.changed })),
    ...finals.map(({ text, failed }) => {
      const span: Span = failed ? [`✗ ${text}`, { fg: 'bad', inverse: true }] : [text];
      return { spans: [span], isNews: failed };
    }),
  ];
  const rows = flow(items, ({ spans }) => spansWidth(spans), width, GAP);
  const news = rows.findIndex((row) => row.some(({ isNews }) => isNews));
  const first = windowStart(news, most, rows.length);
  const gap: Span = [' '.repeat(GAP)];
  const shown = rows
    .slice(first, first + most)
    .map((row) => row.flatMap(({ spans }) => [gap, ...spans]).slice(1));
  if (rows.length > shown.length) shown[shown.length - 1].push([' …']);
  return shown;
}

export function paintSchedule(area: Area, scene: ScheduleScene): void {
  const longest = Math.max(...scene.threads.map(({ lines }) => lines.length));
  const whole = longest + AROUND_LINES + 1;
  const most = Math.max(area.height - whole, Math.ceil(area.height * SHARED_SHARE));
  const shared = sharedRows(scene, area.width - 2, most);
  const room = area.height - shared.length;
  const top = room - STAGE_ROWS - AROUND_LINES >= FEWEST_LINES ? STAGE_ROWS : 0;
  if (top > 0) paintStage(area, scene.stage);
  const height = Math.min(room - top, whole);
  const focus = scene.threads.findIndex(({ selected }) => selected);
  placeColumns(area.rows(top, height), scene.threads, focus, (column, each, thread) => {
    column.clickable({ kind: 'thread', thread });
    paintThread(column, each, scene);
  });
  for (const [at, spans] of shared.entries()) area.centre(top + height + at, spans);
}
