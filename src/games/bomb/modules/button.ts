import * as v from 'valibot';
import { msg } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';
import { colourName } from './module.ts';

const COLOURS = ['red', 'green', 'blue'] as const;
type ButtonColour = (typeof COLOURS)[number];

export interface ButtonFace {
  type: 'button';
  colour: ButtonColour;
}

export interface ButtonRule {
  presses: Record<ButtonColour, number>;
}

const pressCount = integer(1, 5);

function pressesFor(colour: ButtonColour, rule: ButtonRule): string {
  return 'p'.repeat(rule.presses[colour]);
}

export const button: ModuleType<ButtonFace, ButtonRule> = {
  title: msg('bomb.button.title', 'Button'),
  noun: msg('bomb.button.noun', 'button'),
  looks: msg('bomb.button.looks', 'One large button: red, green or blue.'),
  keys: 'p',
  classicRule: { presses: { red: 1, green: 2, blue: 3 } },
  ruleSchema: v.object({
    presses: v.object({ red: pressCount, green: pressCount, blue: pressCount }),
  }),
  drawRule(random): ButtonRule {
    const [red, green, blue] = random.shuffled([1, 2, 3, 4]);
    return { presses: { red, green, blue } };
  },
  generate: (random) => ({ type: 'button', colour: random.pick(COLOURS) }),
  answer: (face, rule) => pressesFor(face.colour, rule),
  explain: ({ colour }, rule) =>
    msg(
      'bomb.button.why',
      'A {colour, select, red {red} green {green} other {blue}} button takes {answer}.',
      { colour, answer: pressesFor(colour, rule) },
    ),
  describe: ({ colour }) =>
    msg('bomb.button.face', '{colour, select, red {red} green {green} other {blue}} button', {
      colour,
    }),
  manual: (rule) => ({
    task: msg('bomb.button.task', 'one p per press'),
    taskSentence: msg('bomb.button.taskSentence', 'Send one p per press.'),
    layout: 'across',
    entries: COLOURS.map((colour) => ({
      when: colourName(colour),
      send: pressesFor(colour, rule),
    })),
  }),
};
