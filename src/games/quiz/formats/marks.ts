// Characters that stand in a question's text for what plain text cannot show, until
// `withoutMarks` turns them into a warning or a reason to skip it.

import { msg } from '../../../engine/messages.ts';
import { hasRepeats } from '../../../engine/parse.ts';
import type { Draft } from './format.ts';

export const MEDIA = '\ufffc';
export const DESCRIBED_PICTURE = '\ufff9';
export const ATTACHMENT = '\ufffa';
export const UNREAD_MATHS = '\ufdd8';
export const ONE_LANGUAGE = '\ufdd9';

const MARKS = /[\ufffc\ufff9\ufffa] ?|[\ufdd8\ufdd9]/g;
const PICTURE = /[\ufffc\ufff9]/;
const POINTS_AT_A_PICTURE =
  /\b(picture[ds]?|images?|photo(graph)?s?|diagrams?|figures?|graphs?|charts?|maps?|shown|this|these|above|below)\b/i;

export const MATHS_WARNING = msg(
  'quiz.warning.maths',
  'a formula is not understood, or has no plain form, so check how it reads',
);

const WARNINGS = [
  {
    marks: [MEDIA, DESCRIBED_PICTURE, ATTACHMENT],
    warning: msg('quiz.warning.mediaLeftOut', 'a picture or an attached file is left out'),
  },
  {
    marks: [UNREAD_MATHS],
    warning: MATHS_WARNING,
  },
  {
    marks: [ONE_LANGUAGE],
    warning: msg('quiz.warning.languages', 'it is in several languages, and only one is asked'),
  },
];

export function unmarked(text: string): string {
  return text.replace(MARKS, '').trim();
}

/** Only a described picture in mid-sentence, which the words do not point at, is an ornament. */
function needsMedia(question: string): boolean {
  if (question.includes(MEDIA)) return true;
  const [first, ...rest] = question.split(DESCRIBED_PICTURE);
  if (rest.length === 0) return false;
  const isInSentence = /\p{L} ?$/u.test(first) && rest.every((after) => /^ ?\p{L}/u.test(after));
  return !isInSentence || POINTS_AT_A_PICTURE.test(question);
}

/** The question in words alone, or why it cannot be asked so. */
export function withoutMarks(draft: Draft): Draft {
  const { text, choices, explanation } = draft;
  if (typeof text !== 'string' || !Array.isArray(choices)) return draft;
  const prompts = Array.isArray(draft.prompts) ? draft.prompts.map(String) : undefined;
  const marked = [...choices.map(String), ...(prompts ?? [])];
  const lostAChoice = marked.some((choice) => choice && !unmarked(choice));
  const illustrated = marked.filter((choice) => PICTURE.test(choice)).map(unmarked);
  const differByPicture = hasRepeats(illustrated);
  const lacksMedia = lostAChoice || differByPicture || needsMedia(text);
  const asked = text + marked.join('');
  const found = WARNINGS.filter(({ marks }) => marks.some((mark) => asked.includes(mark)));
  return {
    ...draft,
    text: unmarked(text),
    choices: choices.map(String).map(unmarked),
    prompts: prompts?.map(unmarked),
    fault: draft.fault ?? (lacksMedia ? 'needsMedia' : undefined),
    explanation: typeof explanation === 'string' ? unmarked(explanation) : explanation,
    warning: [draft.warning ?? [], found.map(({ warning }) => warning)].flat(),
  };
}
