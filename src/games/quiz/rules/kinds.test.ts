import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { english } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../engine/replay.ts';
import { bots } from '../bots/index.ts';
import { checkBank } from '../classic/hosted-duel.ts';
import { OF_KIND } from '../questions/kinds/kinds.fixture.ts';
import { reports } from '../report/index.ts';
import { quiz } from './game.ts';
import { hostView } from './party/view.ts';
import { bankOf, QUESTIONS, startQuiz } from './quiz.fixture.ts';

const KINDS = Object.keys(OF_KIND);

/** A room at its first question, with one more player than there are typed answers. */
function roomAt(question, typed, options = { mode: 'party', moveOn: 'timer' }) {
  const request = requestFor(quiz, { options, seed: 'a', files: { bank: bankOf(QUESTIONS) } });
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'].slice(0, typed.length + 1);
  const match = startMatch(quiz, { ...request, names });
  const events = [];
  match.listen((event) => events.push(event));
  while (match.state.phase !== 'deal') match.tick();
  const host = (action) => match.act(HOUSE, quiz.parseAction(action))?.id;
  host({ type: 'deal', question });
  match.tick();
  for (const [seat, text] of typed.entries()) match.act(seat, { type: 'answer', text });
  return {
    match,
    host,
    heardBy: (viewer) => JSON.stringify([match.observe(viewer), events]),
    report: () =>
      reports.open(JSON.parse(JSON.stringify(reports.draft(hostView(match.state)).make()))),
  };
}

test.each([
  ['text', /Paulo/],
  ['number', /14159|0\.005/],
])('no view or event of an open %s holds its key or an answer', (kind, key) => {
  const { match, heardBy } = roomAt(OF_KIND[kind], ['777']);
  const heard = [heardBy(1), heardBy('spectator'), JSON.stringify(hostView(match.state))].join();
  expect(heard).not.toMatch(key);
  expect(heard).not.toContain('777');
  expect(match.observe(0).given).toEqual({ text: '777' });
});

test.each(['order', 'match'])('%s is shuffled even where the bank keeps its order', (kind) => {
  const questions = [{ ...OF_KIND[kind], keepOrder: true }];
  const firsts = [...'abcdefghijklmnopqrst'].map(
    (seed) =>
      startQuiz({ seed, questions, options: { shuffle: false } }).until('question').question
        .choices[0],
  );
  expect(new Set(firsts)).toEqual(new Set(OF_KIND[kind].choices));
});

test('what was typed is in no reveal until the host shows it, and never in a pupil’s', () => {
  const { match, host, heardBy, report } = roomAt(OF_KIND.text, ['Rude', 'rude ', 'sao paulo']);
  expect(host({ type: 'show' })).toBe('quiz.refusal.nothingTyped');
  host({ type: 'close' });
  const projected = () => JSON.stringify([hostView(match.state).reveal, report().sections]);
  expect(projected() + heardBy('spectator')).not.toMatch(/rude/i);
  host({ type: 'show' });
  expect(hostView(match.state).reveal.typed).toEqual([
    { text: 'Rude', count: 2, right: false },
    { text: 'sao paulo', count: 1, right: true },
  ]);
  expect(english(report().sections[1].paragraphs[1])).toContain('Rude');
  expect(heardBy(2)).not.toMatch(/rude/i);
  for (let tick = 0; tick < 600; tick++) match.tick();
  expect(match.state.phase).toBe('reveal');
  host({ type: 'hide' });
  expect(projected()).not.toMatch(/rude/i);
});

test('a duel keeps what was typed from the opponent', () => {
  const { match, heardBy } = roomAt(OF_KIND.text, ['Rude'], { mode: 'classic' });
  expect(match.observe(0).reveal).toMatchObject({ right: false, given: { text: 'Rude' } });
  expect(heardBy(1) + heardBy('spectator')).not.toContain('Rude');
});

test('accepting gives the standings and the report of a bank that foresaw the answer', () => {
  const typed = ['Rio', 'Sampa', 'são paulo', 'SAMPA'];
  const foreseen = roomAt({ ...OF_KIND.text, choices: ['São Paulo', 'Sampa'] }, typed);
  const { match, host, report } = roomAt(OF_KIND.text, typed);
  for (const each of [host, foreseen.host]) each({ type: 'close' });
  const before = structuredClone(match.state.players);
  const { stamp } = reports.draft(hostView(match.state));
  for (const text of ['sampa', 'Sampa']) expect(host({ type: 'accept', text })).toBeUndefined();
  expect(match.state.players).toEqual(foreseen.match.state.players);
  expect(match.observe(1).reveal.marks).toEqual({ right: 3, answered: 4, isYoursRight: true });
  expect(report().files[0].make()).toBe(foreseen.report().files[0].make());
  expect(report().files[1].make()).toContain('São Paulo / Sao Paulo,5,3,1,1,60,0.1,Rio\r\n');
  expect(reports.draft(hostView(match.state)).stamp).not.toBe(stamp);
  const replay = parseReplay(JSON.stringify(toReplay(match, { mode: 'party' })));
  expect(verifyReplay(quiz, replay).match.state).toEqual(match.state);
  host({ type: 'retract', text: 'Sampa' });
  expect(match.state.players).toEqual(before);
});

test('an accepted answer counts once for someone who left, before or after the close', () => {
  const { match, host } = roomAt(OF_KIND.text, ['Sampa', 'Sampa', 'Sampa']);
  host({ type: 'forfeit', seat: 0 });
  host({ type: 'close' });
  host({ type: 'forfeit', seat: 1 });
  host({ type: 'accept', text: 'Sampa' });
  for (const seat of [0, 1]) host({ type: 'rejoin', seat });
  const [early, late, stayed] = match.state.players.map(({ name, ...standing }) => standing);
  expect([early, late, stayed.right]).toEqual([stayed, stayed, 1]);
});

test('only the host accepts, and only a wrong answer that was given to this question', () => {
  const { match, host } = roomAt(OF_KIND.text, ['Rio', 'Sao Paulo']);
  host({ type: 'close' });
  expect([
    match.act(0, { type: 'accept', text: 'Rio' }).id,
    host({ type: 'accept', text: 'Lima' }),
    host({ type: 'retract', text: 'Sao Paulo' }),
    host({ type: 'accept', text: 'Rio', turn: 2 }),
  ]).toEqual(
    ['onlyHost', 'nobodyTyped', 'rightByBank', 'closed'].map((id) => `quiz.refusal.${id}`),
  );
});

test.each(KINDS)(
  '%s: simulated players keep to their accuracy, and bots are not refused',
  (kind) => {
    for (const accuracy of [0, 100]) {
      const options = { mode: 'party', rivals: 9, accuracy };
      const { match, until } = startQuiz({ options, questions: [OF_KIND[kind]] });
      until('question');
      const { action } = bots[0].create(new Random(kind)).decide(match.observe(0));
      expect(match.act(0, quiz.parseAction(action))).toBeUndefined();
      const rivals = match.state.players.slice(1).map(({ right }) => right);
      expect(rivals).toEqual(Array(9).fill(accuracy / 100));
    }
  },
);

test('the classic port refuses a bank without a plain choice', () => {
  const others = Object.values(OF_KIND);
  expect(() => checkBank(bankOf(others))).toThrow(words('quiz.classic.nothingCarried'));
  expect(() => checkBank(bankOf([...others, QUESTIONS[0]]))).not.toThrow();
});
