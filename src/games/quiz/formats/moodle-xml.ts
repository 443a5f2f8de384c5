import { decodeXML } from 'entities/decode';
import type { X2jOptions, XMLParser } from 'fast-xml-parser';
import { InputError } from '../../../engine/errors.ts';
import { isRecord } from '../../../engine/parse.ts';
import { checkCount, MAX_DEPTH, MAX_ITEM_LENGTH, NO_ENTITIES } from './bounds.ts';
import { type Category, categoryAt, levelNamed } from './category.ts';
import {
  atQuestion,
  type BankFile,
  type BankItem,
  type Draft,
  type Format,
  indexesWhere,
  itemAt,
} from './format.ts';
import { htmlToText, markdownToText, withoutMedia } from './html.ts';
import type { Fields } from './json.ts';
import type { SkipReason } from './reasons.ts';

const PARSING: X2jOptions = {
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  processEntities: false,
  maxNestedTags: MAX_DEPTH,
  stopNodes: ['*.text'],
};
const ATTACHED_FILE = /<file\s[^<>]*>[^<]*<\/file>/g;
const SKIPPED_UNTIL: Partial<Record<string, string>> = { '<![CDATA[': ']]>', '<!--': '-->' };

/** Each question is parsed by itself, so that a damaged one does not take the others with it. */
function questionsIn(xml: string): string[] {
  const starts: number[] = [];
  const landmark = /<!\[CDATA\[|<!--|<!ENTITY|<question(?=[\s>])/g;
  for (let found = landmark.exec(xml); found; found = landmark.exec(xml)) {
    if (found[0] === '<!ENTITY') throw new InputError(NO_ENTITIES);
    const closer = SKIPPED_UNTIL[found[0]];
    if (!closer) checkCount(starts.push(found.index), 'questions');
    else landmark.lastIndex = xml.indexOf(closer, found.index) + 1 || xml.length;
  }
  return starts.map((start, index) => xml.slice(start, starts[index + 1]));
}

/** The question's element, or why it cannot be had. */
function parseQuestion(written: string, parser: XMLParser): Fields | SkipReason {
  const xml = written.replace(ATTACHED_FILE, '');
  if (xml.length > MAX_ITEM_LENGTH) return 'itemTooLong';
  const end = xml.lastIndexOf('</question>');
  if (end < 0) return 'damagedXml';
  try {
    return (
      childrenOf(parser.parse(`${xml.slice(0, end)}</question>`), 'question')[0] ?? 'damagedXml'
    );
  } catch {
    return 'damagedXml';
  }
}

function childrenOf(parent: Fields | undefined, name: string): Fields[] {
  return [parent?.[name]].flat().filter(isRecord);
}

function rawText(element: Fields | undefined): string {
  if (typeof element?.text !== 'string') return '';
  const [outside, ...sections] = element.text.split('<![CDATA[');
  const rest = sections.map((section) => {
    const [literal, ...after] = section.split(']]>');
    return literal + decodeXML(after.join(']]>'));
  });
  return (decodeXML(outside) + rest.join('')).trim();
}

function wordsOf(element: Fields | undefined): string {
  const text = rawText(element);
  if (element?.['@format'] === 'plain_text') return text;
  return element?.['@format'] === 'markdown' ? markdownToText(text) : htmlToText(text);
}

function toDraft(question: Fields, category: Category): Draft | SkipReason {
  const type = question['@type'];
  if (type !== 'multichoice' && type !== 'truefalse') return 'notAChoice';
  const answers = childrenOf(question, 'answer');
  const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const choices = answers.map(wordsOf);
  const tags = childrenOf(childrenOf(question, 'tags')[0], 'tag').map(rawText);
  return withoutMedia({
    text: wordsOf(childrenOf(question, 'questiontext')[0]),
    choices: type === 'truefalse' ? choices.map(capitalised) : choices,
    correct: indexesWhere(answers, (answer) => Number.parseFloat(`${answer['@fraction']}`) > 0),
    explanation: wordsOf(childrenOf(question, 'generalfeedback')[0]),
    topic: category.topic,
    level: tags.map(levelNamed).find(Boolean) ?? category.level,
  });
}

async function read({ text }: BankFile): Promise<BankItem[]> {
  const parser = new (await import('fast-xml-parser')).XMLParser(PARSING);
  const entries: BankItem[] = [];
  let category: Category = {};
  for (const xml of questionsIn(text)) {
    const question = parseQuestion(xml, parser);
    const where = atQuestion(entries.length + 1);
    if (typeof question === 'string') entries.push(itemAt(where, question));
    else if (question['@type'] !== 'category') {
      entries.push(itemAt(where, toDraft(question, category)));
    } else category = categoryAt(rawText(childrenOf(question, 'category')[0]));
  }
  return entries;
}

export const moodleXml: Format = {
  name: 'moodle-xml',
  detects: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]/.test(text),
  read,
};
