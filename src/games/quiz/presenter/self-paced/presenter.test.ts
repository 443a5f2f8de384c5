import { expect, test } from 'vitest';
import { commandFor } from '../../../../ui/commands.ts';
import { OF_KIND } from '../../questions/kinds/kinds.fixture.ts';
import { startQuiz } from '../../rules/quiz.fixture.ts';
import { hostView } from '../../rules/self-paced/view.ts';
import { PacedPresenter } from './presenter.ts';

test('a host who plays can use the letters of the grid just after an answer', () => {
  const { match, tick } = startQuiz({
    options: { mode: 'self-paced' },
    questions: [OF_KIND.text],
    setup: { inRoom: true, names: ['Prof'] },
  });
  tick();
  match.act(0, { type: 'next' });
  match.act(0, { type: 'answer', text: 'Sampa' });
  const host = new PacedPresenter({ view: () => hostView(match.state, 0), elapsed: () => 0 });
  expect(host.key('a')).toBe(true);
  for (const key of ['tab', 'down']) commandFor(host.commands(), key).run();
  expect(host.key('a')).toBe(false);
  const { command } = commandFor([...host.commands(), ...host.hostCommands()], 'a');
  expect(command).toEqual({ type: 'accept', text: 'Sampa', turn: 1 });
});
