import { escapeUTF8 } from 'entities/escape';
import type { StoredPictures } from '../../questions/picture.ts';
import { letterOf, type Question } from '../../questions/question.ts';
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

interface PictureFile {
  name: string;
  alt: string;
  base64: string;
}

/** The files of a question's text, of its explanation, or of the choice with this letter. */
type FilesIn = (part: string) => PictureFile[];

function filesOf({ pictures = [] }: Question, stored: StoredPictures): FilesIn {
  return (part) =>
    pictures.flatMap(({ hash, alt, label, in: place }) => {
      if ((label ?? place) !== part) return [];
      const [, type, base64] = DATA_URL.exec(stored[hash] ?? '') ?? [];
      return base64 ? { name: `${hash}.${type}`, alt, base64 } : [];
    });
}

/** The rest of a start tag, and the text and files that follow it. */
function formatted(plain: string, rich?: string | null, files: PictureFile[] = []): string {
  if (!rich && files.length === 0) return `format="plain_text">${textElement(plain)}`;
  const images = files.map(
    ({ name, alt }) => `<p><img src="@@PLUGINFILE@@/${name}" alt="${escapeUTF8(alt)}"></p>`,
  );
  const html = markdownToHtml(rich ?? escapeMarkdown(plain)) + images.join('');
  const elements = new Set(
    files.map(
      ({ name, base64 }) => `<file name="${name}" path="/" encoding="base64">${base64}</file>`,
    ),
  );
  return `format="html">${textElement(html)}${[...elements].join('')}`;
}

function answer(mark: number, ...content: Parameters<typeof formatted>): string {
  return `<answer fraction="${mark}" ${formatted(...content)}</answer>`;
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
function keyOf(question: Question, filesIn: FilesIn): [type: string, ...elements: string[]] {
  const { kind, choices, correct, rich, tolerance = 0, exact, keepOrder } = question;
  const shuffling = `<shuffleanswers>${!keepOrder}</shuffleanswers>`;
  const marked = (choice: string, at: number): string =>
    answer(markFor(question, at), choice, rich?.choices?.[at], filesIn(letterOf(at)));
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
  const { text, explanation = '', rich, seconds } = question;
  const filesIn = filesOf(question, pictures);
  const [type, ...key] = keyOf(question, filesIn);
  const name = [...text.replace(/\s+/g, ' ')].slice(0, NAME_LENGTH).join('');
  const elements = [
    `<name>${textElement(name)}</name>`,
    `<questiontext ${formatted(text, rich?.text, filesIn('text'))}</questiontext>`,
    `<generalfeedback ${formatted(explanation, rich?.explanation, filesIn('explanation'))}</generalfeedback>`,
    ...key,
  ];
  return { text: questionElement(type, elements), losses: seconds ? ['seconds'] : [] };
}
