import { expect, test } from 'vitest';
import { QUESTIONS } from '../src/games/quiz/rules/quiz.fixture.ts';
import { run, scratchFile } from './support/cli.ts';
import { launch } from './support/terminal.ts';

const PREDECESSOR_BANK = QUESTIONS.map(({ text, choices: [A, B, C, D] }) => ({
  pergunta: text,
  opcoes: { A, B, C, D },
  resposta_correta: 'B',
}));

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
    if (screen.includes('Your turn')) terminal.press(choice.exec(screen)?.[1] ?? '');
    else if (/Thinking|Next/.test(screen)) terminal.press('enter');
    return screen.includes('wins!');
  });
  await terminal.waitFor('Play again');
}

test('right answers beat the computer', async () => {
  const terminal = start({ questions: QUESTIONS }, '--accuracy', '0', '--name', 'Ada');
  await playOut(terminal, 'Bullseye');
  expect(terminal.screen()).toContain('Ada wins!');
  expect(terminal.screen()).toMatch(/square 20, (\d) of \1 right/);
});

test("wrong answers lose, with a bank in the predecessor's format", async () => {
  const terminal = start(PREDECESSOR_BANK, '--accuracy', '100');
  await playOut(terminal, 'Miss one');
  expect(terminal.screen()).toContain('Computer wins!');
});

test('a bank with nothing playable is refused, with the file, place and cause', () => {
  const file = scratchFile('bad.json', JSON.stringify([{ ...QUESTIONS[0], correct: [] }]));
  const { status, stderr } = run(['quiz', '--bank', file]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/bad\.json.*question 1, no choice is right/);
});
