import { bankOf, QUESTIONS } from '../../src/games/quiz/rules/quiz.fixture.ts';
import { scratchFile } from './cli.ts';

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
      (text) => (text.includes(ending) || text.includes('Your turn,')) && text,
      60_000,
    );
    if (screen.includes(ending)) return;
    terminal.press(/([A-D]) +Bullseye/.exec(screen)?.[1] ?? 'a');
    await terminal.waitFor((text) => !text.includes('Your turn,'));
  }
}
