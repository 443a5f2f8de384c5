// Gives a draft its rich text. A reader passes each part on as one string, and says by a mark in it
// that the part is Markdown, or that its Markdown follows. Any other part is plain text.

import { isRecord } from '../../../engine/parse.ts';
import { MAX_RICH_LENGTH } from '../questions/question.ts';
import { escapeMarkdown } from '../rich/write.ts';
import type { Draft } from './format.ts';
import { MATHS_WARNING, UNREAD_MATHS } from './marks.ts';
import { hasPlainMarks, plainForms, type TextForms } from './plain-marks.ts';

const IS_MARKDOWN = '\ufde0';
const RICH_FOLLOWS = '\ufde1';
const MAY_BE_MARKDOWN = /[*_`\\$|~&]|<(su[bp]|u)>|^\s*([-+]|\d+[.)])\s|^ {4}/m;
const MAY_HAVE_MATHS = /\$|\\[([]/;
/** Past this a part is too long to be asked, whatever its markup. */
const LONGEST = 2 * MAX_RICH_LENGTH.text;

export function asMarkdown(text: string): string {
  return MAY_BE_MARKDOWN.test(text) ? text + IS_MARKDOWN : text;
}

/** With no Markdown, the text shows as it is, even if it looks like a fence or a formula. */
export function withMarkdown(plain: string, markdown?: string): string {
  const rich = markdown ?? (hasPlainMarks(plain) ? escapeMarkdown(plain) : '');
  return rich ? plain + RICH_FOLLOWS + rich : plain;
}

/** A part without what was said of its markup. */
export function bareText(part: string): string {
  return part.split(RICH_FOLLOWS)[0].replaceAll(IS_MARKDOWN, '').trimEnd();
}

function mayBeRich(part: unknown): part is string {
  if (typeof part !== 'string') return false;
  return /[\ufde0\ufde1]/.test(part) || (part.length <= LONGEST && hasPlainMarks(part));
}

async function markdownForms(source: string): Promise<TextForms> {
  if (source.length > LONGEST) return { plain: source };
  return (await import('./markdown.ts')).markdownForms(source);
}

async function formsOf(part: string): Promise<TextForms> {
  const [plain, rich] = part.split(RICH_FOLLOWS);
  if (rich !== undefined) return { plain, rich };
  return part.includes(IS_MARKDOWN) ? markdownForms(bareText(part)) : plainForms(part);
}

/** Reads the parts of one question, and notes a formula that is not understood. */
class PartReader {
  hasUnreadMaths = false;

  /** Our own JSON may give the Markdown, with or without the plain form. */
  async read(part: unknown, given: unknown, most: number): Promise<[unknown, unknown]> {
    if (typeof given === 'string') {
      const plain = this.noted((await markdownForms(given)).plain);
      return [part ?? plain, given];
    }
    if (!mayBeRich(part)) return [part, given];
    const { plain, rich } = await formsOf(part);
    return [this.noted(plain), rich && rich.length <= most ? rich : undefined];
  }

  async readList(parts: unknown, given: unknown): Promise<[unknown, unknown]> {
    const [list, givenList] = [
      parts ?? (Array.isArray(given) ? given.map(() => null) : parts),
      given ?? [],
    ];
    if (!Array.isArray(list) || !Array.isArray(givenList)) return [parts, given];
    const pairs = await Promise.all(
      list.map((part, index) => this.read(part, givenList[index], MAX_RICH_LENGTH.choice)),
    );
    return [pairs.map(([plain]) => plain), pairs.map(([, rich]) => rich ?? null)];
  }

  private noted(plain: string): string {
    this.hasUnreadMaths ||= plain.includes(UNREAD_MATHS);
    return plain.replaceAll(UNREAD_MATHS, '');
  }
}

export function hasRichParts({ text, choices, prompts, explanation, rich }: Draft): boolean {
  return rich !== undefined || [text, choices, prompts, explanation].flat().some(mayBeRich);
}

/** The characters in a draft's parts that have a formula, which take longest to read. */
export function mathsLength({ text, choices, prompts, explanation, rich }: Draft): number {
  const marked = [text, choices, prompts, explanation].flat().filter(mayBeRich);
  const given = isRecord(rich) ? Object.values(rich).flat() : [];
  return [...marked.map((part) => part.split(RICH_FOLLOWS).at(-1)), ...given]
    .filter((source) => typeof source === 'string')
    .filter((source) => MAY_HAVE_MATHS.test(source))
    .reduce((sum, source) => sum + source.length, 0);
}

/** What a player must type is never markup. */
function typedAnswers({ kind, choices }: Draft): [unknown, unknown] | undefined {
  if ((kind !== 'text' && kind !== 'number') || !Array.isArray(choices)) return undefined;
  return [choices.map((one) => (typeof one === 'string' ? bareText(one) : one)), undefined];
}

export async function withRichParts(draft: Draft): Promise<Draft> {
  if (typeof (draft.rich ?? {}) !== 'object') return draft;
  const given: Draft = draft.rich ?? {};
  const reader = new PartReader();
  const parts = Object.entries({
    text: await reader.read(draft.text, given.text, MAX_RICH_LENGTH.text),
    choices: typedAnswers(draft) ?? (await reader.readList(draft.choices, given.choices)),
    prompts: await reader.readList(draft.prompts, given.prompts),
    explanation: await reader.read(
      draft.explanation,
      given.explanation,
      MAX_RICH_LENGTH.explanation,
    ),
  });
  const side = (index: number): Draft =>
    Object.fromEntries(
      parts.map(([name, pair]) => [name, pair[index]]).filter(([, part]) => part !== undefined),
    );
  const warnings = [draft.warning ?? [], reader.hasUnreadMaths ? MATHS_WARNING : []].flat();
  return { ...draft, ...side(0), rich: side(1), warning: [...new Set(warnings)] };
}
