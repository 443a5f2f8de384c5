import type { Question } from '../../questions/question.ts';
import { isTrueOrFalse, markFor, numberOf, spareMatches, type WrittenQuestion } from './writer.ts';

const NAME_LENGTH = 60;

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function textElement(text: string): string {
  return `<text>${escaped(text)}</text>`;
}

/** The rest of a start tag, and the text that follows it. */
function formatted(plain: string, rich?: string | null): string {
  return `format="${rich ? 'markdown' : 'plain_text'}">${textElement(rich ?? plain)}`;
}

function answer(mark: number, plain: string, rich?: string | null): string {
  return `<answer fraction="${mark}" ${formatted(plain, rich)}</answer>`;
}

function matchElements(question: Question): string[] {
  const { prompts = [], choices, correct, rich } = question;
  const pair = (left: string, right: string): string =>
    `<subquestion ${left}<answer>${textElement(right)}</answer></subquestion>`;
  return [
    ...prompts.map((one, at) => pair(formatted(one, rich?.prompts?.[at]), choices[correct[at]])),
    ...spareMatches(question).map((spare) => pair(formatted(''), spare)),
  ];
}

/** Moodle's name for the kind, and the elements that hold the key. */
function keyOf(question: Question): [type: string, ...elements: string[]] {
  const { kind, choices, correct, rich, tolerance = 0, exact, keepOrder } = question;
  const shuffling = `<shuffleanswers>${!keepOrder}</shuffleanswers>`;
  const marked = (choice: string, at: number): string =>
    answer(markFor(question, at), choice, rich?.choices?.[at]);
  switch (kind) {
    case 'text':
      return ['shortanswer', `<usecase>${exact ? 1 : 0}</usecase>`, ...choices.map(marked)];
    case 'number': {
      const value = `<text>${numberOf(question)}</text><tolerance>${tolerance}</tolerance>`;
      return ['numerical', `<answer fraction="100">${value}</answer>`];
    }
    case 'match':
      return ['matching', shuffling, ...matchElements(question)];
    case 'order':
      return [
        'ordering',
        '<selecttype>ALL</selecttype>',
        '<gradingtype>ALL_OR_NOTHING</gradingtype>',
        ...correct.map((at, place) => answer(place + 1, choices[at], rich?.choices?.[at])),
      ];
    default:
      if (isTrueOrFalse(question)) return ['truefalse', ...['true', 'false'].map(marked)];
      return [
        'multichoice',
        `<single>${kind !== 'all'}</single>`,
        shuffling,
        ...choices.map(marked),
      ];
  }
}

function questionElement(type: string, elements: string[]): string {
  const inner = elements.map((element) => `  ${element}`);
  return [`<question type="${type}">`, ...inner, '</question>'].join('\n');
}

export function xmlCategory(path: string): string {
  return questionElement('category', [`<category>${textElement(path)}</category>`]);
}

export function xmlQuestion(question: Question): WrittenQuestion {
  const { text, explanation = '', rich, seconds } = question;
  const [type, ...key] = keyOf(question);
  const name = [...text.replace(/\s+/g, ' ')].slice(0, NAME_LENGTH).join('');
  const elements = [
    `<name>${textElement(name)}</name>`,
    `<questiontext ${formatted(text, rich?.text)}</questiontext>`,
    `<generalfeedback ${formatted(explanation, rich?.explanation)}</generalfeedback>`,
    ...key,
  ];
  return { text: questionElement(type, elements), losses: seconds ? ['seconds'] : [] };
}
