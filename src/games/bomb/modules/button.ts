import * as v from 'valibot';
import { msg } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import { colourName, LIGHTS, type Light, type ModuleType } from './module.ts';

export interface ButtonFace {
  type: 'button';
  colour: Light;
}

export interface ButtonRule {
  presses: Record<Light, number>;
}

function pressesFor(colour: Light, rule: ButtonRule): string {
  return 'p'.repeat(rule.presses[colour]);
}

export const button: ModuleType<ButtonFace, ButtonRule> = {
  title: msg('bomb.button.title', 'Button'),
  noun: msg('bomb.button.noun', 'button'),
  looks: msg('bomb.button.looks', 'One large button: red, green or blue.'),
  keys: 'p',
  classicRule: { presses: { red: 1, green: 2, blue: 3 } },
  ruleSchema: v.object({ presses: v.object(v.entriesFromList(LIGHTS, integer(1, 5))) }),
  drawRule(random): ButtonRule {
    const [red, green, blue] = random.shuffled([1, 2, 3, 4]);
    return { presses: { red, green, blue } };
  },
  generate: (random) => ({ type: 'button', colour: random.pick(LIGHTS) }),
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
    entries: LIGHTS.map((colour) => ({
      when: colourName(colour),
      send: pressesFor(colour, rule),
    })),
  }),
};
