import { Cells } from '../../../ui/terminal/cells.ts';
import { Surface } from '../../../ui/terminal/surface.ts';
import { ARCADE_LAYOUTS } from '../mazes/layouts.ts';
import { arcadeIn } from '../rules/game.fixture.ts';
import { createPainter } from '../terminal/painter.ts';
import { AppmanPresenter } from './presenter.ts';

/** A seat in a room, whose actions are still on their way to the server. */
export function sitAt(seat, maze = ARCADE_LAYOUTS.mainframe, changes = {}) {
  const { match, run } = arcadeIn(maze, { ghostSeats: 4, ...changes });
  const sent = [];
  const presenter = new AppmanPresenter({
    view: () => match.observe(seat),
    room: { others: () => [{ seat: seat === 0 ? 1 : 0, name: 'Ada' }] },
    options: () => ({}),
    elapsed: () => 0,
    isWatching: () => false,
    act: (action) => sent.push(action),
  });
  const press = (command) =>
    presenter
      .commands()
      .find(({ id }) => id === command)
      .run();
  const painter = createPainter();
  const text = (width = 80, height = 21) => {
    const cells = new Cells(width, height);
    painter.paint(new Surface(cells, { colours: 'none', ascii: false }), presenter.scene());
    return cells.lines().join('\n');
  };
  return { presenter, match, run, sent, press, text };
}
