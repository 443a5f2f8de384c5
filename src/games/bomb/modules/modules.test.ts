import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { manualOf } from '../manual/printed.ts';
import { answerTo, DEFAULT_RULE_SEED, rulesFor } from './index.ts';

const CLASSIC_RULES = rulesFor(DEFAULT_RULE_SEED);

const wires = (colours, pattern) => ({ type: 'wires', wires: [...colours], pattern });

test.each([
  [{ type: 'button', colour: 'red' }, 'p'],
  [{ type: 'button', colour: 'green' }, 'pp'],
  [{ type: 'button', colour: 'blue' }, 'ppp'],
  [{ type: 'password', letters: 'ABCDEFGHI' }, '952681734'],
  [wires('YWKBR', 0), '4'],
  [wires('YWKKY', 0), '1'],
  [wires('RYRRR', 1), '5'],
  [wires('RGBWK', 1), '1'],
  [wires('RGBWY', 2), '2'],
  [wires('RGBWK', 2), '1'],
  [wires('RKWKK', 3), '2'],
  [wires('KKYGG', 3), '4'],
  [wires('KWYBG', 3), '5'],
  [wires('RRRRR', 4), '3'],
])('%j is defused by %s', (face, answer) => {
  expect(answerTo(face, CLASSIC_RULES)).toBe(answer);
});

test('other rule data changes the answer and the manual together', () => {
  const rules = {
    button: { presses: { red: 4, green: 1, blue: 2 } },
    password: { digits: { ...CLASSIC_RULES.password.digits, A: 1 } },
    wires: { patterns: [{ kind: 'absent', colour: 'W', cut: 4, otherwise: 2 }] },
  };
  const faces = [
    { type: 'button', colour: 'red' },
    { type: 'password', letters: 'A' },
    wires('RRRRR', 0),
  ];
  expect(faces.map((face) => answerTo(face, rules))).toEqual(['pppp', '1', '4']);
  expect(manualOf(rules, ['button', 'password', 'wires']).map(({ entries }) => entries[0])).toEqual(
    [
      { when: words('bomb.colour', { colour: 'red' }), send: 'pppp' },
      { when: 'A', send: '1' },
      {
        when: '#0',
        send: words('bomb.wires.rule', { kind: 'absent', colour: 'W', cut: 4, otherwise: 2 }),
      },
    ],
  );
});
