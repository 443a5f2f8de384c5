import { expect, test } from 'vitest';
import { QUESTIONS } from '../src/games/quiz/rules/quiz.fixture.ts';
import { run, scratchFile } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { inOrder, pattern, words } from './support/words.ts';

const PREDECESSOR_BANK = QUESTIONS.map(({ text, choices: [A, B, C, D] }) => ({
  pergunta: text,
  opcoes: { A, B, C, D },
  resposta_correta: 'B',
}));

const WAITS = [words('quiz.card.thinking'), words('quiz.card.next')];

function start(bank, ...flags) {
  const file = scratchFile('bank.json', JSON.stringify(bank));
  return launch(['quiz', '--bank', file, '--pace', 'brisk', '--seed', 'a', ...flags], {
    env: { NO_COLOR: '1' },
  });
}

/** Gives the wanted answer to every question, and hurries through the rest. */
async function playOut(terminal, wanted) {
  const choice = new RegExp(`\\[([A-D])\\] ${wanted}`);
  await terminal.waitFor((screen) => {
    if (pattern('quiz.duel.yourTurn').test(screen)) terminal.press(choice.exec(screen)?.[1] ?? '');
    else if (WAITS.some((label) => screen.includes(label))) terminal.press('enter');
    return pattern('quiz.wins', { name: /\w+/ }).test(screen);
  });
  await terminal.waitFor(words('play.again'));
}

test('right answers beat the computer', async () => {
  const terminal = start({ questions: QUESTIONS }, '--accuracy', '0', '--name', 'Ada');
  await playOut(terminal, 'Bullseye');
  expect(terminal.screen()).toContain(words('quiz.wins', { name: 'Ada' }));
  expect(terminal.screen()).toMatch(
    pattern('quiz.standing', { square: 20, right: /(\d)/, asked: /\1/ }),
  );
});

test("wrong answers lose, with a bank in the predecessor's format", async () => {
  const terminal = start(PREDECESSOR_BANK, '--accuracy', '100');
  await playOut(terminal, 'Miss one');
  expect(terminal.screen()).toContain(words('quiz.wins', { name: words('quiz.name.computer') }));
});

test('a bank with nothing playable is refused, with the file, place and cause', () => {
  const file = scratchFile('bad.json', JSON.stringify([{ ...QUESTIONS[0], correct: [] }]));
  const { status, stderr } = run(['quiz', '--bank', file]);
  expect(status).toBe(2);
  const remark = {
    where: words('quiz.where.question', { number: 1 }),
    reason: words('quiz.skip.noneRight'),
  };
  expect(stderr).toMatch(inOrder('bad.json', words('quiz.remark', remark)));
});
