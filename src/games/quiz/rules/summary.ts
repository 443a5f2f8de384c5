import { msg, type Text } from '../../../engine/messages.ts';
import type { Files, Options } from '../../../engine/options.ts';
import { BUILT_IN_QUESTIONS } from '../questions/built-in.ts';
import { bankIn, selectQuestions } from '../questions/selection.ts';

/** How many questions a game will ask. A duel takes as many as its race does. */
export function summary(options: Options, files: Files): Text {
  const wanted = { topic: String(options.topic), level: String(options.level) };
  const offered = selectQuestions(bankIn(files)?.questions ?? BUILT_IN_QUESTIONS, wanted).length;
  if (options.mode === 'classic') {
    return msg(
      'quiz.summary.draws',
      '{offered, plural, one {Draws from # question} other {Draws from # questions}}',
      { offered },
    );
  }
  const asked = Number(options.questions);
  if (asked < offered) {
    return msg('quiz.summary.some', 'Asks {asked} of {offered, number} questions', {
      asked,
      offered,
    });
  }
  return msg(
    'quiz.summary.all',
    '{offered, plural, one {Asks # question} other {Asks all # questions}}',
    { offered },
  );
}
