import { bankOf, QUESTIONS } from '../../src/games/quiz/rules/quiz.fixture.ts';
import { scratchFile, until } from './cli.ts';
import { pattern, words } from './words.ts';

const YOUR_TURN = pattern('quiz.duel.yourTurn');

export function quizBank() {
  return scratchFile('bank.json', JSON.stringify(bankOf(QUESTIONS)));
}

/** The link in a terminal's lobby. */
export async function linkOn(terminal) {
  return (await terminal.waitFor(/http:\S+\/#\/join\/\w{6}/))[0];
}

/** Plays Quiz in a terminal, rightly if the bank is `quizBank`, until `ending` is on the screen. */
export async function answerUntilOver(terminal, ending) {
  for (;;) {
    const screen = await terminal.waitFor(
      (text) => (text.includes(ending) || YOUR_TURN.test(text)) && text,
      60_000,
    );
    if (screen.includes(ending)) return;
    terminal.press(/([A-D]) +Bullseye/.exec(screen)?.[1] ?? 'a');
    await terminal.waitFor((text) => !YOUR_TURN.test(text));
  }
}

/** Says yes to a question, as soon as it takes an answer. */
export async function agree(terminal, title = words('room.leave.ask')) {
  await terminal.waitFor(title);
  await until(() => {
    const isAsking = terminal.screen().includes(title);
    if (isAsking) terminal.press('y');
    return !isAsking;
  });
}
