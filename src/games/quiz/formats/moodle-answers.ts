// The key of each type of question in Moodle XML.

import { DomUtils } from 'htmlparser2';
import { msg } from '../../../engine/messages.ts';
import { capitalised } from '../../../engine/text.ts';
import { clozeKey, withBlanks } from './cloze.ts';
import type { Draft } from './format.ts';
import { choiceKey, type MarkedAnswer, matchKey, numberKey, orderKey, textKey } from './keys.ts';
import { childrenOf, type Element, isElement, parseMarkup, textContent } from './markup.ts';
import { BLANK } from './notation.ts';

/** Reads an element's text in its format, or `raw` in place of that text. */
export type WordsOf = (element: Element | undefined, raw?: string) => string;

const NUMBERED_GAP = /\[\[(\d+)\]\]/g;
const UNIT = msg('quiz.warning.unit', 'its unit is added to the question, and is not typed');

/** HTML is escaped or in CDATA, but in a file written by hand it may stand bare. */
export function rawText(element: Element | undefined): string {
  const nodes = childrenOf(element, 'text')[0]?.children ?? [];
  const pieces = nodes.map((node) =>
    isElement(node) ? DomUtils.getOuterHTML(node, { encodeEntities: 'utf8' }) : textContent(node),
  );
  return pieces.join('').trim();
}

function settingOf(question: Element, name: string): string {
  return textContent(childrenOf(question, name)).trim();
}

export function isOff(question: Element, name: string): boolean {
  return /^(0|false)$/i.test(settingOf(question, name));
}

function answersOf(question: Element, read: (answer: Element) => string): MarkedAnswer[] {
  return childrenOf(question, 'answer').map((answer) => ({
    text: read(answer),
    mark: Number.parseFloat(answer.attribs.fraction) || 0,
  }));
}

function askedIn(question: Element): Element | undefined {
  return childrenOf(question, 'questiontext')[0];
}

function numberIn(answer: Element): string {
  // Before Moodle 2, the number stood bare.
  const bare = textContent(answer.children.filter((node) => !isElement(node)));
  return `${rawText(answer) || bare}:${settingOf(answer, 'tolerance')}`;
}

/** The answers are in the first unit, though Moodle would take others. */
function numerical(question: Element, wordsOf: WordsOf): Draft {
  const key = numberKey(answersOf(question, numberIn));
  const [unit] = childrenOf(childrenOf(question, 'units')[0], 'unit');
  const name = unit && settingOf(unit, 'unit_name');
  if (!name) return key;
  const text = wordsOf(askedIn(question), `${rawText(askedIn(question))} (${name})`);
  return { ...key, text, warning: [key.warning ?? [], UNIT].flat() };
}

function matching(question: Element, wordsOf: WordsOf, read = rawText): Draft {
  const pairs = childrenOf(question, 'subquestion');
  return matchKey(pairs.map((pair) => [wordsOf(pair), read(childrenOf(pair, 'answer')[0])]));
}

function cloze(question: Element, wordsOf: WordsOf): Draft {
  const asked = askedIn(question);
  const raw = rawText(asked);
  const literal = (text: string): string => textContent(parseMarkup(text, 'html').children);
  const key = clozeKey(raw, (text) => wordsOf(asked, text), literal);
  return { ...key, text: wordsOf(asked, withBlanks(raw)) };
}

/** `[[2]]` is a gap for the second option, which is offered among those of its group. */
function missingWord(question: Element, wordsOf: WordsOf): Draft {
  const asked = askedIn(question);
  const text = wordsOf(asked, rawText(asked).replace(NUMBERED_GAP, BLANK));
  const gaps = [...rawText(asked).matchAll(NUMBERED_GAP)];
  if (gaps.length !== 1) return { text, fault: gaps.length > 1 ? 'severalGaps' : 'noKey' };
  const options = [...childrenOf(question, 'selectoption'), ...childrenOf(question, 'dragbox')];
  const right = options[Number(gaps[0][1]) - 1];
  if (!right) return { text, fault: 'keyNamesNothing' };
  const group = settingOf(right, 'group');
  const offered = options.filter((option) => settingOf(option, 'group') === group);
  return { text, choices: offered.map((one) => wordsOf(one)), correct: [offered.indexOf(right)] };
}

/** Has the question's text too, where the key stood in it. */
export function moodleKey(question: Element, wordsOf: WordsOf): Draft {
  switch (question.attribs.type) {
    case 'multichoice':
      return choiceKey(answersOf(question, wordsOf), isOff(question, 'single') ? 'all' : 'choice');
    case 'multichoiceset':
    case 'oumultiresponse':
      return choiceKey(answersOf(question, wordsOf), 'all');
    case 'truefalse':
      return choiceKey(
        answersOf(question, (answer) => capitalised(wordsOf(answer))),
        'choice',
      );
    case 'shortanswer':
      return textKey(
        answersOf(question, rawText),
        /^(1|true)$/i.test(settingOf(question, 'usecase')),
      );
    case 'numerical':
      return numerical(question, wordsOf);
    case 'matching':
      return matching(question, wordsOf);
    case 'ddmatch':
      return matching(question, wordsOf, wordsOf);
    case 'ordering':
      return orderKey(answersOf(question, wordsOf).map(({ text }) => text));
    case 'cloze':
    case 'multianswer':
      return cloze(question, wordsOf);
    case 'gapselect':
    case 'ddwtos':
      return missingWord(question, wordsOf);
    case 'essay':
      return { kind: 'text', fault: 'essay' };
    case 'description':
      return { fault: 'notAQuestion' };
    default:
      return { fault: 'otherKind' };
  }
}
