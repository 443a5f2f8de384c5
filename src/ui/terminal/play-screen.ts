import { type Command, hintsOf } from '../commands.ts';
import type { StatusItem } from '../presenter.ts';
import type { Session } from '../shell/session.ts';
import type { Hotspots } from './hotspots.ts';
import { type BarHint, paintKeyBar } from './key-bar.ts';
import type { Rect, Size, Surface } from './surface.ts';
import { textWidth } from './width.ts';

/** Header, message and key bar. */
export const CHROME_ROWS = 3;

export function boardArea({ width, height }: Size): Rect {
  return { x: 0, y: 1, width, height: height - CHROME_ROWS };
}

function statusWidth({ label, value }: StatusItem): number {
  return (label ? textWidth(label) + 1 : 0) + textWidth(value);
}

function paintHeader(screen: Surface, session: Session): void {
  const header = screen.part({ x: 0, y: 0, width: screen.width, height: 1 });
  const { title, colour } = session.cabinet.card;
  header.fill({ bg: 'panel' });
  const titleEnd = header.text(1, 0, title.toUpperCase(), { fg: colour, bold: true });
  const items = session.presenter.status();
  const needed = items.reduce((sum, item) => sum + statusWidth(item), 0);
  const gap = titleEnd + needed + 3 * items.length < header.width ? 3 : 2;
  let x = Math.max(titleEnd + 2, header.width - 1 - needed - gap * (items.length - 1));
  for (const { label, value, colour: fg } of items) {
    if (label) x = header.text(x, 0, label, { fg: 'muted' }) + 1;
    x = header.text(x, 0, value, { fg, bold: true }) + gap;
  }
}

function barHints(session: Session, commands: readonly Command[]): BarHint[] {
  return hintsOf(commands).map(({ keys, label, command }) => ({
    keys,
    label,
    disabled: command?.disabled,
    run: command && (() => session.run(command.id)),
  }));
}

/** Everything around the board. */
export function paintChrome(screen: Surface, session: Session, hotspots: Hotspots): void {
  paintHeader(screen, session);
  const message = session.message();
  if (message)
    screen.centreText(screen.height - 2, message.text, { fg: message.colour ?? 'muted' });
  const commands = session.commands();
  const prominent = commands.filter((command) => command.prominent);
  const always = commands.filter(({ id }) => id === 'menu' || id === 'help');
  paintKeyBar(screen, hotspots, barHints(session, prominent), barHints(session, always));
}
