// Paints all that stands around a board: the header, the message line and the key bar.
import { type Command, hintsOf } from '../commands.ts';
import { translate } from '../language.ts';
import type { StatusItem } from '../presenter.ts';
import type { RunningGame } from '../shell/running-game.ts';
import { textWidth } from '../text-width.ts';
import { Hotspots } from './hotspots.ts';
import { type BarHint, paintKeyBar } from './key-bar.ts';
import { Layer } from './layer.ts';
import type { Rect, Size, Surface } from './surface.ts';

/** Header, message and key bar. */
export const BAR_ROWS = 3;
/** The seek bar grows once the viewer's key hints have all the room that they can use. */
const SEEK_BAR_WIDTH = 26;
const HINTS_WIDTH = 80;

export function boardArea({ width, height }: Size): Rect {
  return { x: 0, y: 1, width, height: height - BAR_ROWS };
}

function statusWidth({ label, value }: StatusItem): number {
  return (label ? textWidth(label) + 1 : 0) + textWidth(value);
}

/** Says as much as fits of why a game sets no record, if need be in place of its title. */
function paintTitle(header: Surface, running: RunningGame, room: number): number {
  const { title, colour } = running.loaded.card;
  const name = translate(title).toUpperCase();
  const noRecord = running.context.noRecord?.();
  const warnings = noRecord ? [`${noRecord.label} (${noRecord.value})`, noRecord.label] : [];
  const warning = warnings.find((text) => textWidth(`${name} ${text}`) <= room);
  if (noRecord && !warning) return header.text(1, 0, noRecord.label, { fg: 'muted' });
  const end = header.text(1, 0, name, { fg: colour, bold: true });
  return warning ? header.text(end + 1, 0, warning, { fg: 'muted' }) : end;
}

function paintHeader(header: Surface, running: RunningGame, items: readonly StatusItem[]): void {
  header.fill({ bg: 'panel' });
  const needed = items.reduce((sum, item) => sum + statusWidth(item), 0);
  const titleEnd = paintTitle(header, running, header.width - 2 - needed - 2 * items.length);
  const gap = titleEnd + needed + 3 * items.length < header.width ? 3 : 2;
  let x = Math.max(titleEnd + 2, header.width - 1 - needed - gap * (items.length - 1));
  for (const { label, value, colour: fg } of items) {
    if (label) x = header.text(x, 0, label, { fg: 'muted' }) + 1;
    x = header.text(x, 0, value, { fg, bold: true }) + gap;
  }
}

function barHints(running: RunningGame, commands: readonly Command[]): BarHint[] {
  return hintsOf(commands).map(({ keys, label, command }) => ({
    keys,
    label,
    disabled: command?.disabled,
    run: command && (() => running.run(command.id)),
  }));
}

/** A replay's seek bar, at the left of the key bar. Returns the columns used. */
function paintSeekBar(screen: Surface, running: RunningGame, hotspots: Hotspots): number {
  const seekBar = running.context.seekBar?.();
  if (!seekBar) return 0;
  const width = Math.max(SEEK_BAR_WIDTH, screen.width - HINTS_WIDTH);
  const area = screen.part({ x: 0, y: screen.height - 1, width, height: 1 });
  const length = width - Math.max(11, seekBar.label.length + 2) - 1;
  area.fill({ bg: 'panel' });
  area.meter(1, 0, length, seekBar.share, { fg: 'accent' });
  area.put(1 + Math.round(seekBar.share * (length - 1)), 0, '●', { fg: 'accent' });
  area.text(length + 2, 0, seekBar.label);
  hotspots.add(area, { drag: (x) => running.seek((x - 1) / (length - 1)) });
  return width;
}

/** The bars change far less often than the board does, so each is kept as a picture. */
export class GameBars {
  private readonly header = new Layer();
  private readonly keyBar = new Layer();
  private keySpots = new Hotspots();

  constructor(private readonly running: RunningGame) {}

  paint(screen: Surface, hotspots: Hotspots): void {
    this.paintHeader(screen.row(0));
    const message = this.running.message();
    if (message && !this.running.isBoardHidden) {
      screen.centreText(screen.height - 2, message.text, { fg: message.colour ?? 'muted' });
    }
    const start = paintSeekBar(screen, this.running, hotspots);
    const bar = screen.row(screen.height - 1, start);
    // The seek bar takes the room that the hint for help would have. The menu still leads there.
    this.paintKeys(bar, start > 0 && screen.width < 110 ? ['menu'] : ['menu', 'help']);
    hotspots.include(this.keySpots, bar.area);
  }

  private paintHeader(row: Surface): void {
    const items = this.running.presenter.status();
    const inputs: unknown[] = [this.running.context.noRecord?.()?.value];
    for (const { label, value, colour } of items) inputs.push(label, value, colour);
    this.header.paint(row, inputs, (blank) => paintHeader(blank, this.running, items));
  }

  private paintKeys(bar: Surface, trailingIds: readonly string[]): void {
    const { running } = this;
    const commands = running.commands();
    const inputs: unknown[] = [trailingIds.length];
    for (const { id, label, keys, disabled, prominent, group } of commands) {
      inputs.push(id, label, keys[0], disabled, prominent, group?.keys, group?.label);
    }
    this.keyBar.paint(bar, inputs, (blank) => {
      const leading = commands.filter(({ prominent }) => prominent);
      const trailing = commands.filter(
        ({ id, keys }) => trailingIds.includes(id) && keys.length > 0,
      );
      this.keySpots = new Hotspots();
      paintKeyBar(blank, this.keySpots, barHints(running, leading), barHints(running, trailing));
    });
  }
}
