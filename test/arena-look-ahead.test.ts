import { expect, test } from 'vitest';
import { arena, nodeBot, readReplay } from './support/arena.ts';
import { run, scratchFolder } from './support/cli.ts';

const HUNCH = ['hunch', '--game', 'examples/hunch/rules.js', '--games', '1'];
const ask = (request) => `console.log(JSON.stringify(${request}));`;
const linesSent = (stderr) => stderr.match(/^> .*/gm).map((line) => JSON.parse(line.slice(2)));

test('the expectimax example scores, and its replay has only the moves that it made', () => {
  const bot = 'python3 examples/bots/appman_expectimax.py';
  const flags = ['--games', '1', '--cap', '400', '--save', scratchFolder()];
  const { status, json } = arena(['appman', '--exec', bot, ...flags]);
  expect(status).toBe(0);
  expect(json.meanScore.value).toBeGreaterThan(200);
  expect(readReplay(json.results[0].replay).actions.length).toBeLessThan(50);
});

test('an outside game offers its actions, and outcomes that owe nothing to its secret', () => {
  const bot = nodeBot(`
    if (turn.outcomes) return answer({ type: 'guess', number: 50 });
    ${ask("{ simulate: turn.actions.map((action) => [action]), view: ['low'] }")}`);
  const play = (seed) => {
    const flags = ['--cap', '1', '--trace', '--exec', bot, '--seed', seed];
    return linesSent(run(['arena', ...HUNCH, ...flags]).stderr);
  };
  const [[question, reply], other] = ['one', 'two'].map(play);
  expect(question).toMatchObject({ protocol: 1, canSimulate: true, actions: { length: 100 } });
  expect(reply.outcomes.filter(({ won }) => won)).toHaveLength(1);
  expect(reply.outcomes[0]).toMatchObject({ seat: 0, actions: { length: 99 } });
  expect(reply.outcomes[0].view).toEqual({ low: 2 });
  expect(other).toEqual([question, reply]);
});

test.each([
  ['mines', '{ simulate: [[]] }', /which mines does not offer/],
  ['appman', "{ simulate: ['wait'] }", /simulate\.0: Expected a list of actions/],
  ['appman', '{ simulate: Array(1001).fill([]) }', /at most 1000 lists/],
  ['appman', "{ simulate: [[]], view: ['life'] }", /"life", which is not in the view/],
])('in %s, the request %s loses the game', (game, request, cause) => {
  const { json } = arena([game, '--games', '1', '--exec', nodeBot(ask(request))]);
  expect(json.firstError).toMatch(cause);
});

test('looking ahead without end runs out of time', () => {
  const bot = nodeBot(`if (turn.turn === 1) return answer('wait'); ${ask('{ simulate: [[]] }')}`);
  const { json } = arena(['appman', '--games', '1', '--move-time', '0.5', '--exec', bot]);
  expect(json.firstError).toMatch(/used up its 0.5 s for an answer while looking ahead/);
});
