import { MAX_ITEM_LENGTH } from '../../../engine/documents/bounds.ts';
import { filesOf, pictureBeside } from '../pictures/moodle-files.ts';
import { type Category, categoryAt, levelNamed } from './category.ts';
import { atQuestion, type BankItem, type Draft, type Format, itemAt } from './format.ts';
import { unmarked, withoutMarks } from './marks.ts';
import {
  childrenOf,
  descendantsOf,
  type Element,
  lacksEndTag,
  parseMarkup,
  textContent,
} from './markup.ts';
import { isOff, moodleKey, rawText, type WordsOf } from './moodle-answers.ts';
import { type TextReader, textReaderFor } from './moodle-text.ts';
import type { SkipReason } from './reasons.ts';
import { bareText } from './rich-parts.ts';

function faultIn(question: Element): SkipReason | undefined {
  if (lacksEndTag(question)) return 'damagedXml';
  const parts = childrenOf(question);
  const texts = parts.flatMap((part) => childrenOf(part, 'text'));
  if ([...parts, ...texts].some(lacksEndTag)) return 'damagedXml';
  return textContent(texts).length > MAX_ITEM_LENGTH ? 'itemTooLong' : undefined;
}

function toDraft(question: Element, category: Category, readText: TextReader): Draft | SkipReason {
  const isPicked = !/match|ordering|shortanswer|numerical/.test(question.attribs.type);
  const wordsOf: WordsOf = (element, raw = rawText(element)) => {
    const format = element?.attribs.format;
    if (format === 'plain_text') return readText(raw, 'plain');
    return readText(raw, format === 'markdown' ? format : 'html');
  };
  const { text = wordsOf(childrenOf(question, 'questiontext')[0]), ...key } = moodleKey(
    question,
    wordsOf,
  );
  const tags = childrenOf(childrenOf(question, 'tags')[0], 'tag').map(rawText);
  return withoutMarks({
    text: `${text}${pictureBeside(question)}`,
    choices: [],
    keepOrder: (isPicked && isOff(question, 'shuffleanswers')) || undefined,
    ...key,
    explanation: wordsOf(childrenOf(question, 'generalfeedback')[0]),
    topic: category.topic,
    level: tags.map(levelNamed).find(Boolean) ?? category.level,
  });
}

function* itemsIn(text: string, readText: TextReader): Iterable<BankItem> {
  let count = 0;
  let category: Category = {};
  for (const question of descendantsOf(parseMarkup(text, 'xml'), 'question')) {
    const fault = faultIn(question);
    if (fault || question.attribs.type !== 'category') {
      const where = atQuestion(++count);
      const item = itemAt(where, fault ?? toDraft(question, category, readText));
      yield { ...item, attached: filesOf(question) };
    } else {
      const path = rawText(childrenOf(question, 'category')[0]);
      const hasLanguages = /multilang|\{mlang/.test(path);
      // Moodle doubles each slash in a name, those of end tags too.
      const words = hasLanguages ? readText(path.replaceAll('<//', '</'), 'html') : path;
      category = categoryAt(unmarked(bareText(words)));
    }
  }
}

export const moodleXml: Format = {
  name: 'moodle-xml',
  detects: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]/.test(text),
  read: async ({ text }) => itemsIn(text, await textReaderFor(text)),
};
