import { expect, test, vi } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { commandFor } from '../../../ui/commands.ts';
import { bomb } from '../rules/game.ts';
import { explainMistake } from './debrief.ts';
import { ui } from './index.ts';

function sitAt(seat) {
  const request = requestFor(bomb, { options: { mode: 'coop' } });
  const match = startMatch(bomb, { ...request, names: ['A', 'B'] });
  const [signal, act] = [vi.fn(), vi.fn()];
  const presenter = ui.present({
    view: () => match.observe(seat),
    options: () => request.options,
    isWatching: () => false,
    memory: () => ({}),
    room: { signal },
    act,
  });
  const press = (...keys) => {
    for (const key of keys) presenter.key(key) || commandFor(presenter.commands(), key).run();
  };
  return { match, presenter, press, signal, act };
}

test.each(['tab', 'enter'])('lines in a row all go to the chat, until %s leaves it', (key) => {
  const { press, signal, act } = sitAt(0);
  press('tab', ...'red', 'enter', ...'five', 'enter');
  expect(signal.mock.calls).toEqual([
    ['chat', 'red'],
    ['chat', 'five'],
  ]);
  expect(act).not.toHaveBeenCalled();
  press(key, 'p', 'enter');
  expect(act.mock.calls).toEqual([[{ type: 'send', module: 1, instruction: 'p' }]]);
});

test("a reader's debrief does not say that the reader did it", () => {
  const { match, presenter, press } = sitAt(1);
  match.act(0, { type: 'send', instruction: 'x' });
  while (!match.isOver) match.tick();
  press('d');
  const { facts, mistakes } = presenter.scene().debrief;
  expect(facts[0].label).toBe(words('bomb.debrief.squad'));
  expect(explainMistake(mistakes[0]).headline).not.toMatch(/\byou\b/i);
});
