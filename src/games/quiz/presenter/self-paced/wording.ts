import { msg, type Text } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Summary } from '../../../../ui/presenter.ts';
import type { PacedMark, PacedView } from '../../rules/self-paced/types.ts';
import {
  feedbackOf,
  type NoticeText,
  openingNotice,
  SENDING,
  scoreOf,
  TIME_IS_UP,
  YOUR_ANSWER,
} from '../wording.ts';

const CLOSED = msg('quiz.paced.closed', 'The quiz has closed.');
export const NO_ANSWER = msg('quiz.paced.noAnswer', 'No answer.');

const KEY_PROMISES = {
  'at-once': msg('quiz.paced.keysAtOnce', 'You see the right answer after each question.'),
  'at-end': msg('quiz.paced.keysAtEnd', 'You see the right answers after your last question.'),
  'at-close': msg('quiz.paced.keysAtClose', 'You see the right answers when the quiz closes.'),
};

export function countOf(marks: readonly string[], wanted: PacedMark): number {
  return marks.filter((mark) => mark === wanted).length;
}

function ownScore({ marks, questions }: PacedView): Text {
  return scoreOf({ right: countOf(marks, 'right'), asked: questions });
}

export function progressText({ progress }: PacedView): Text {
  if (!progress?.playing) return msg('quiz.paced.nobodyYet', 'Nobody has joined yet.');
  return msg(
    'quiz.paced.progress',
    '{finished} of {playing} {finished, plural, one {has} other {have}} finished.',
    progress,
  );
}

/** What stands in the card while it has no question: a heading, and then a few lines. */
export function coverOf(view: PacedView): [heading: Text, ...lines: Text[]] {
  const { phase, questions, isTimed, inRoom, review } = view;
  if (view.you === null) return phase === 'over' ? [CLOSED] : [progressText(view)];
  if (review) return [ownScore(view), msg('quiz.paced.mayReview', 'You can look at each answer.')];
  if (phase === 'done') {
    return [msg('quiz.paced.allIn', 'All your answers are in'), KEY_PROMISES['at-close']];
  }
  return [
    msg('quiz.paced.count', '{questions, plural, one {# question} other {# questions}}', {
      questions,
    }),
    isTimed
      ? msg('quiz.paced.timed', 'Each question is timed from when you open it.')
      : msg('quiz.paced.untimed', 'Take as long as you need.'),
    KEY_PROMISES[!inRoom && view.keys === 'at-close' ? 'at-end' : view.keys],
    ...(inRoom
      ? [msg('quiz.paced.mayStop', 'You can stop, and carry on later on this device.')]
      : []),
  ];
}

export function promptOf({ phase, given }: PacedView, isSending: boolean): Text {
  if (isSending) return SENDING;
  if (phase === 'question') return YOUR_ANSWER;
  if (phase !== 'answered') return '';
  return given ? msg('quiz.paced.saved', 'Your answer is saved.') : TIME_IS_UP;
}

export function messageOf(view: PacedView, isSending: boolean): NoticeText | undefined {
  const { phase, reveal } = view;
  if (phase === 'over' && view.inRoom) return { text: CLOSED, colour: 'accent' };
  if (reveal) {
    return { text: feedbackOf({ ...reveal, correct: [] }), colour: reveal.right ? 'good' : 'bad' };
  }
  if (isSending || phase === 'answered') return { text: promptOf(view, isSending) };
  return phase === 'ready' ? openingNotice({ ...view, turn: 1 }) : undefined;
}

export function summaryOf(view: PacedView): Summary {
  const { marks, questions, progress } = view;
  const facts = progress && [
    { label: t('quiz.paced.pupils', 'Pupils'), value: `${progress.playing}` },
    { label: t('quiz.paced.finished', 'Finished'), value: `${progress.finished}` },
  ];
  if (view.you === null) return { headline: translate(CLOSED), won: true, facts: facts ?? [] };
  const [right, wrong] = [countOf(marks, 'right'), countOf(marks, 'wrong')];
  return {
    headline: translate(ownScore(view)),
    won: right === questions,
    facts: facts ?? [
      { label: t('quiz.paced.wrong', 'Wrong'), value: `${wrong}` },
      { label: t('quiz.paced.silent', 'No answer'), value: `${questions - right - wrong}` },
    ],
    offers: ['review'],
  };
}
