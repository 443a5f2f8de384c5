// Locks in a terminal: a heading that says what to do, over the part that is being played.
import { type TerminalPainter, textWidth, wrap } from '../../../ui/authoring.ts';
import type { Banner, LevelsScene, Scene, Target } from '../presenter/scene.ts';
import { Area, type Span, spansWidth } from './area.ts';
import { paintCircle } from './circle.ts';
import { paintFix } from './fix.ts';
import { paintLevels } from './levels.ts';
import { paintReal } from './real.ts';
import { paintSchedule } from './schedule.ts';

type Painter = TerminalPainter<Scene, Target>;
type PartScene = Exclude<Scene, LevelsScene>;

/** Always so many, so that nothing moves under the pointer when the words change. */
const TEXT_ROWS = 3;
const WIDEST_TEXT = 90;
/** A taller terminal has its spare rows above and below. */
const TALLEST = 34;
const TONES = { good: 'good', bad: 'bad', plain: 'accent' } as const;

function paintTabs(area: Area, { parts, part, call, main }: PartScene): void {
  const tabs = parts.flatMap((name, index): Span[] => [
    [index > 0 ? '›' : '', { fg: 'faint' }],
    [` ${name} `, index === part ? { fg: 'accent', bold: true, inverse: true } : { fg: 'muted' }],
  ]);
  const end = area.write(1, 0, tabs);
  if (main) {
    const button: Span[] = [[`[ ${main.label} ]`, { fg: 'good', bold: true, inverse: true }]];
    area.button(area.width - 1 - spansWidth(button), 0, button, { kind: 'command', id: main.id });
  } else if (call) {
    area.write(Math.max(end + 1, area.width - 1 - textWidth(call)), 0, [[call, { fg: 'muted' }]]);
  }
}

function bannerLines(banner: Banner | undefined, width: number): Span[] {
  if (!banner) return [];
  return wrap(banner.text, width).map((line) => [line, { fg: TONES[banner.tone], bold: true }]);
}

/** Returns the rows that it took. A deadlock's circle stands in for the sentences. */
function paintWords(area: Area, scene: PartScene): number {
  const width = Math.min(area.width - 2, WIDEST_TEXT);
  const circle = scene.kind === 'schedule' ? scene.circle : [];
  const text = scene.text && circle.length === 0 ? wrap(scene.text, width) : [];
  const lines = [...bannerLines(scene.banner, width), ...text.map((line): Span => [line])];
  for (const [y, line] of lines.entries()) area.centre(y, [line]);
  if (circle.length === 0) return Math.max(TEXT_ROWS, lines.length);
  return lines.length + paintCircle(area.rows(lines.length), circle);
}

function paintPart(area: Area, scene: PartScene): void {
  paintTabs(area, scene);
  const top = 1 + paintWords(area.rows(1), scene);
  if (scene.kind === 'schedule') paintSchedule(area.rows(top), scene);
  else if (scene.kind === 'fix') paintFix(area.rows(top + 1), scene);
  else paintReal(area.rows(top), scene);
}

const paint: Painter['paint'] = (surface, scene) => {
  const { x, y, width, height } = surface.centred({ width: surface.width, height: TALLEST });
  const area = new Area(surface).part(x, y, width, height);
  if (scene.kind === 'levels') paintLevels(area, scene);
  else paintPart(area, scene);
  return (position) => area.targetAt(position);
};

export function createPainter(): Painter {
  return { minimumSize: () => ({ width: 56, height: 15 }), paint };
}
