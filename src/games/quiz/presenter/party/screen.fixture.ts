import { HOUSE } from '../../../../engine/game.ts';
import { commandFor } from '../../../../ui/commands.ts';
import { Cells } from '../../../../ui/terminal/cells.ts';
import { Surface } from '../../../../ui/terminal/surface.ts';
import { partyRoom } from '../../rules/room.ts';
import { PartyPainter } from '../../terminal/party/painter.ts';
import { PartyPresenter } from './presenter.ts';

/** The screen of a seat in a room's match, or without one the projector. */
export function screenOf({ match, events }, seat = undefined) {
  const heard = [];
  let told = events.length;
  const presenter = new PartyPresenter({
    view: () => (seat === undefined ? partyRoom.hostView(match.state) : match.observe(seat)),
    isWatching: () => seat === undefined,
    elapsed: () => 0,
    act: (action) => match.act(seat, action),
    play: (tune) => heard.push(tune),
  });
  /** Tells it of what has happened, and then lets time pass. */
  const wait = (ms = 0) => {
    presenter.changed(events.slice(told));
    told = events.length;
    for (let passed = 0; passed < ms && presenter.frameMs(); passed += 100) presenter.advance(100);
    return presenter.scene();
  };
  const hostCommands = () =>
    presenter.hostCommands().map((one) => ({ ...one, run: () => match.act(HOUSE, one.command) }));
  const press = (...keys) => {
    for (const key of keys) {
      wait();
      commandFor(seat === undefined ? hostCommands() : presenter.commands(), key)?.run();
    }
  };
  const paint = ({ width = 80, height = 21, colours = 'none', ascii = false } = {}) => {
    const cells = new Cells(width, height);
    const locate = new PartyPainter().paint(new Surface(cells, { colours, ascii }), wait());
    return { locate, lines: cells.lines() };
  };
  const text = (look) => paint(look).lines.join('\n');
  return { presenter, heard, wait, press, paint, text, message: () => presenter.message().text };
}
