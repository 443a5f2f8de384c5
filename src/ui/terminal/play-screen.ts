import { type Command, hintsOf } from '../commands.ts';
import type { StatusItem } from '../presenter.ts';
import type { Session } from '../shell/session.ts';
import type { Hotspots } from './hotspots.ts';
import { type BarHint, paintKeyBar } from './key-bar.ts';
import type { Rect, Size, Surface } from './surface.ts';
import { textWidth } from './width.ts';

/** Header, message and key bar. */
export const CHROME_ROWS = 3;
/** A timeline grows once the viewer's key hints have all the room that they can use. */
const TRANSPORT_WIDTH = 28;
const HINTS_WIDTH = 80;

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

/** A replay's timeline, at the left of the key bar. Returns the columns used. */
function paintTransport(screen: Surface, session: Session, hotspots: Hotspots): number {
  const transport = session.occasion.transport?.();
  if (!transport) return 0;
  const width = Math.max(TRANSPORT_WIDTH, screen.width - HINTS_WIDTH);
  const area = screen.part({ x: 0, y: screen.height - 1, width, height: 1 });
  const length = width - Math.max(11, transport.label.length + 2) - 1;
  area.fill({ bg: 'panel' });
  area.meter(1, 0, length, transport.share, { fg: 'accent' });
  area.put(1 + Math.round(transport.share * (length - 1)), 0, '●', { fg: 'accent' });
  area.text(length + 2, 0, transport.label);
  hotspots.add(area, { drag: (x) => session.scrub((x - 1) / (length - 1)) });
  return width;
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
  const start = paintTransport(screen, session, hotspots);
  const rest = screen.part({ x: start, y: 0, width: screen.width - start, height: screen.height });
  // A timeline takes the room that the hint for help would have. The menu still leads there.
  const trailing = start > 0 && screen.width < 110 ? always.slice(0, 1) : always;
  paintKeyBar(rest, hotspots, barHints(session, prominent), barHints(session, trailing));
}
