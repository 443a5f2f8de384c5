import { DomUtils } from 'htmlparser2';
import { MAX_ITEM_LENGTH } from './bounds.ts';
import { type Category, categoryAt, levelNamed } from './category.ts';
import {
  atQuestion,
  type BankFile,
  type BankItem,
  type Draft,
  type Format,
  itemAt,
} from './format.ts';
import { MEDIA, unmarked, withoutMarks } from './marks.ts';
import {
  childrenOf,
  descendantsOf,
  type Element,
  isElement,
  lacksEndTag,
  parseMarkup,
  textContent,
} from './markup.ts';
import { keyByMarks, type TextReader, textReaderFor } from './moodle-text.ts';
import type { SkipReason } from './reasons.ts';
import { bareText } from './rich-parts.ts';

/** HTML is escaped or in CDATA, but in a file written by hand it may stand bare. */
function rawText(element: Element | undefined): string {
  const nodes = childrenOf(element, 'text')[0]?.children ?? [];
  const pieces = nodes.map((node) =>
    isElement(node) ? DomUtils.getOuterHTML(node, { encodeEntities: 'utf8' }) : textContent(node),
  );
  return pieces.join('').trim();
}

function settingOf(question: Element, name: string): string {
  return textContent(childrenOf(question, name)).trim();
}

function isOff(question: Element, name: string): boolean {
  return /^(0|false)$/i.test(settingOf(question, name));
}

function faultIn(question: Element): SkipReason | undefined {
  if (lacksEndTag(question)) return 'damagedXml';
  const parts = childrenOf(question);
  const texts = parts.flatMap((part) => childrenOf(part, 'text'));
  if ([...parts, ...texts].some(lacksEndTag)) return 'damagedXml';
  return textContent(texts).length > MAX_ITEM_LENGTH ? 'itemTooLong' : undefined;
}

function toDraft(question: Element, category: Category, readText: TextReader): Draft | SkipReason {
  const { type } = question.attribs;
  if (type !== 'multichoice' && type !== 'truefalse') return 'notAChoice';
  const wordsOf = (element: Element | undefined): string => {
    const format = element?.attribs.format;
    if (format === 'plain_text') return readText(rawText(element), 'plain');
    return readText(rawText(element), format === 'markdown' ? format : 'html');
  };
  const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const answers = childrenOf(question, 'answer');
  const choices = answers.map(wordsOf);
  const marks = answers.map(({ attribs }) => Number.parseFloat(attribs.fraction) || 0);
  const tags = childrenOf(childrenOf(question, 'tags')[0], 'tag').map(rawText);
  // Before Moodle 2, a picture stood beside the text.
  const picture = settingOf(question, 'image') || settingOf(question, 'image_base64') ? MEDIA : '';
  return withoutMarks({
    text: wordsOf(childrenOf(question, 'questiontext')[0]) + picture,
    choices: type === 'truefalse' ? choices.map(capitalised) : choices,
    ...keyByMarks(marks, !isOff(question, 'single')),
    explanation: wordsOf(childrenOf(question, 'generalfeedback')[0]),
    topic: category.topic,
    level: tags.map(levelNamed).find(Boolean) ?? category.level,
    keepOrder: isOff(question, 'shuffleanswers') || undefined,
  });
}

async function read({ text }: BankFile): Promise<BankItem[]> {
  const readText = await textReaderFor(text);
  const entries: BankItem[] = [];
  let category: Category = {};
  for (const question of descendantsOf(parseMarkup(text, 'xml'), 'question')) {
    const fault = faultIn(question);
    if (fault || question.attribs.type !== 'category') {
      const where = atQuestion(entries.length + 1);
      entries.push(itemAt(where, fault ?? toDraft(question, category, readText)));
    } else {
      const path = rawText(childrenOf(question, 'category')[0]);
      const hasLanguages = /multilang|\{mlang/.test(path);
      // Moodle doubles each slash in a name, those of end tags too.
      const words = hasLanguages ? readText(path.replaceAll('<//', '</'), 'html') : path;
      category = categoryAt(unmarked(bareText(words)));
    }
  }
  return entries;
}

export const moodleXml: Format = {
  name: 'moodle-xml',
  detects: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]/.test(text),
  read,
};
