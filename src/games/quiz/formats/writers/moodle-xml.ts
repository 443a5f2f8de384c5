import { escapeUTF8 } from 'entities/escape';
import { picturesIn, type StoredPictures } from '../../questions/picture.ts';
import type { Question } from '../../questions/question.ts';
import { escapeMarkdown } from '../../rich/write.ts';
import { markdownToHtml } from '../markdown.ts';
import {
  acceptedAnswers,
  isTrueOrFalse,
  markFor,
  numberOf,
  spareMatches,
  type WrittenQuestion,
} from './writer.ts';

const NAME_LENGTH = 60;
const DATA_URL = /^data:image\/(\w+)[^,]*;base64,([\w+/=]+)$/;

function textElement(text: string): string {
  return `<text>${escapeUTF8(text)}</text>`;
}

/** The rest of a start tag, and the text that follows it. */
function formatted(plain: string, rich?: string | null): string {
  if (!rich) return `format="plain_text">${textElement(plain)}`;
  return `format="html">${textElement(markdownToHtml(rich))}`;
}

/** The text or the explanation, with its pictures as files of its own. */
function illustrated(
  question: Question,
  part: 'text' | 'explanation',
  stored: StoredPictures,
): string {
  const [plain = '', rich] = [question[part], question.rich?.[part]];
  const { pictures = [] } = picturesIn(question, part);
  const files = pictures.flatMap(({ hash, alt }) => {
    const [, type, base64] = DATA_URL.exec(stored[hash] ?? '') ?? [];
    return base64 ? { name: `${hash}.${type}`, alt, base64 } : [];
  });
  if (files.length === 0) return formatted(plain, rich);
  const images = files.map(
    ({ name, alt }) => `<p><img src="@@PLUGINFILE@@/${name}" alt="${escapeUTF8(alt)}"></p>`,
  );
  const html = markdownToHtml(rich ?? escapeMarkdown(plain)) + images.join('');
  const elements = files.map(
    ({ name, base64 }) => `<file name="${name}" path="/" encoding="base64">${base64}</file>`,
  );
  return `format="html">${textElement(html)}${elements.join('')}`;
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
      return [
        'shortanswer',
        `<usecase>${exact ? 1 : 0}</usecase>`,
        ...acceptedAnswers(question).map((one) => answer(100, one)),
      ];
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

export function xmlQuestion(question: Question, pictures: StoredPictures = {}): WrittenQuestion {
  const { text, seconds } = question;
  const [type, ...key] = keyOf(question);
  const name = [...text.replace(/\s+/g, ' ')].slice(0, NAME_LENGTH).join('');
  const elements = [
    `<name>${textElement(name)}</name>`,
    `<questiontext ${illustrated(question, 'text', pictures)}</questiontext>`,
    `<generalfeedback ${illustrated(question, 'explanation', pictures)}</generalfeedback>`,
    ...key,
  ];
  return { text: questionElement(type, elements), losses: seconds ? ['seconds'] : [] };
}
