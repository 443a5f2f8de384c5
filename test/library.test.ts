import * as library from 'tickcade';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';

const { appman, checkConformance, InputError, mines, quiz, startMatch, verifyReplay } = library;
const open = (x, y) => ({ type: 'open', x, y });

describe.each(BUILT_IN_GAMES.ids)('%s', (id) => {
  const game = new Map(Object.entries(library)).get(id);

  test('its text is English strings', async () => {
    const rooms = Object.values(game.room);
    const choices = game.options.fields.map((field) => field.choicesFor?.({}));
    const match = await startMatch(game);
    await match.play({ cap: 3 });
    const { reason } = game.bots[0].create(new library.Random('a')).decide(match.observe(0));
    expect(reason).toBeTypeOf('string');
    const roles = rooms.map(({ role }) => role?.(0));
    expect(JSON.stringify([game.options, choices, roles])).not.toContain('"icu"');
  });

  test('a clone plays on alone, with the house and the notes', async () => {
    const match = await startMatch(game, { seed: 'clone', options: { mode: game.arenaMode } });
    await match.play({ cap: match.rate ? 200 : 1 });
    const before = match.replay();
    const twin = match.clone();
    expect(twin.replay()).toBe(before);
    await twin.play({ cap: 300 });
    expect(match.replay()).toBe(before);
    await match.play({ cap: 300 });
    expect(match.replay()).not.toBe(before);
    expect(twin.replay()).toBe(match.replay());
  });

  test('a bot plays it, and the replay holds', async () => {
    const match = await startMatch(game, { seed: 'library' });
    const results = await match.play({ cap: 600 });
    expect(JSON.parse(match.replay()).actions).not.toEqual([]);
    expect(verifyReplay(match.replay())).toEqual({
      holds: true,
      game: id,
      seed: 'library',
      results,
    });
  });
});

test('a game’s own refusals and previews are English strings', async () => {
  const { setup } = JSON.parse((await startMatch(mines)).replay());
  const move = { seat: 0, action: open(99, 99), ms: 0 };
  expect(mines.act(mines.start(setup, 'a'), move, () => {})).toBeTypeOf('string');
  const bank = quiz.options.fields.find(({ key }) => key === 'bank');
  const sections = bank.describe(await bank.read(Buffer.from('Even? {=2 ~3}')));
  const texts = sections.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]);
  expect(new Set(texts.map((text) => typeof text))).toEqual(new Set(['string']));
});

test('a bot with no reason fails conformance, and still leaves a replay that holds', async () => {
  const decide = () => ({ action: open(3, 3) });
  const mute = { ...mines, bots: [{ name: 'mute', create: () => ({ decide }) }] };
  const manifest = { rules: async () => mute };
  expect((await checkConformance(manifest, { games: 1 }))[0]).toMatch(/no reason/);
  const match = await startMatch(mute);
  await match.play({ cap: 1 });
  expect(verifyReplay(match.replay()).holds).toBe(true);
});

test('a match is played move by move, and shows no internals', async () => {
  const events = [];
  const options = { width: 12, height: 7, mines: 15 };
  const match = await startMatch(mines, { options, onEvent: (event) => events.push(event) });
  const before = match.observe(0);
  expect(await match.act(0, open(3, 3))).toBeUndefined();
  expect(await match.act(0, open(3, 3))).toMatch(/open/);
  expect(match.observe(0).clues[3 * 12 + 3]).toBe(0);
  expect(before.clues).toEqual(Array(12 * 7).fill(null));
  expect(events).not.toEqual([]);
  expect(Object.keys(match)).toEqual([]);
});

test('the house deals while a match is stepped by hand, from a bank given as bytes', async () => {
  const question = { text: 'Which is even?', choices: ['2', '3'], correct: [0] };
  const bank = Buffer.from(JSON.stringify([question]));
  const match = await startMatch(quiz, { files: { bank } });
  while (!match.observe(0).question && match.ticks < 1000) await match.tick();
  expect(match.observe(0).question.text).toBe(question.text);
});

test('your own bot plays up to the cap, and its reasons are kept', async () => {
  const match = await startMatch(appman);
  const bot = async () => ({ action: { type: 'steer', direction: 'left' }, reason: 'Leftwards' });
  await match.play({ bot, cap: 200 });
  expect(match.ticks).toBe(200);
  expect(JSON.parse(match.replay()).notes).toEqual([[expect.any(Number), 'Leftwards']]);
  expect(verifyReplay(match.replay()).holds).toBe(true);
});

test('an altered replay does not hold', async () => {
  const match = await startMatch(mines);
  await match.act(0, open(3, 3));
  const verdict = verifyReplay(match.replay().replace('"x":3', '"x":4'));
  expect(verdict).toEqual({ holds: false, reason: expect.stringContaining('does not hold') });
});

test('a game with no bot does not pass the conformance suite unchecked', async () => {
  expect(await checkConformance({ ...mines, bots: [] })).toEqual([expect.stringMatching(/no bot/)]);
});

test.each([
  ['Unknown option "colour"', () => startMatch(mines, { options: { colour: 1 } })],
  ['A seed must be text', () => startMatch(mines, { seed: 7 })],
  ['takes no file named "bank"', () => startMatch(mines, { files: { bank: Buffer.from('') } })],
  ['no file setting named "colums"', () => startMatch(quiz, { fileSettings: { colums: '' } })],
  ['must be a Uint8Array', () => startMatch(quiz, { files: { bank: 'bank.json' } })],
  ['Not a valid', (match) => match.act(0, { type: 'dig' })],
  ['The seat must be 0', (match) => match.act(library.HOUSE, open(0, 0))],
  ['The seat must be 0', async (match) => match.observe(1)],
  ['Unknown bot "genius"', (match) => match.play({ bot: 'genius' })],
  ['must return { action }', (match) => match.play({ bot: () => {} })],
  ['no clock to wait for', (match) => match.play({ bot: () => ({ action: 'wait' }) })],
  ['is refused', (match) => match.play({ bot: () => ({ action: open(0, 0) }) })],
  ['cap must be', (match) => match.play({ cap: Number.NaN })],
  ['not a replay', async () => verifyReplay('{}')],
  ['given as a string', async (match) => verifyReplay(Buffer.from(match.replay()))],
  ['unknown game', async (match) => verifyReplay(match.replay().replace('"mines"', '"chess"'))],
])('bad input is an InputError: %s', async (message, misuse) => {
  const error = await misuse(await startMatch(mines)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
