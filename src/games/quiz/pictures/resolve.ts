// Turns the references in drafts into stored pictures.

import type { Message } from '../../../engine/messages.ts';
import type { FileContext } from '../../../engine/options.ts';
import { isRecord } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import type { Attached, BankItem, Draft } from '../formats/format.ts';
import { DESCRIBED_PICTURE, MEDIA, withoutMarks } from '../formats/marks.ts';
import { bareText } from '../formats/rich-parts.ts';
import {
  MAX_ALT_LENGTH,
  MAX_PICTURES,
  type QuestionPicture,
  type StoredPictures,
} from '../questions/picture.ts';
import { letterOf, MAX_CHOICES } from '../questions/question.ts';
import { PictureCollection, type PictureFinder, PixelCounter } from './collection.ts';
import { FAULTS, leftOut, PictureError } from './faults.ts';
import { hasReference, type Reference, replaceReferences } from './references.ts';

/** A choice goes by its index. */
type Part = QuestionPicture['in'] | number;

type DraftItem = Extract<BankItem, { draft: Draft }>;

/** Editors fill in the file's name, which describes nothing and may give the answer away. */
const FILE_NAME = /\.(png|jpe?g|gif|bmp|webp|svg)$/i;

const LETTERS = Array.from({ length: MAX_CHOICES }, (_, index) => letterOf(index));

function descriptionOf({ alt }: Reference): string {
  const line = plainLine(alt).replace(/\s+/g, ' ').trim();
  return FILE_NAME.test(line) ? '' : line.slice(0, MAX_ALT_LENGTH);
}

function withoutReferences(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutReferences);
  if (isRecord(value)) {
    const entries = Object.entries(value).map(([key, part]) => [key, withoutReferences(part)]);
    return Object.fromEntries(entries.filter(([, part]) => part !== null));
  }
  return hasReference(value) ? replaceReferences(value, () => '').trim() || null : value;
}

function hasPictures({ text, explanation, choices, prompts, pictures }: Draft): boolean {
  return pictures !== undefined || [text, explanation, choices, prompts].flat().some(hasReference);
}

/** Collects the pictures of one question. */
class QuestionPictures {
  readonly found: QuestionPicture[] = [];
  fault: Message | undefined;
  private tried = 0;

  constructor(
    private readonly finder: PictureFinder,
    private readonly attached?: Attached,
  ) {}

  /** A picture that cannot be had leaves a mark, by which `withoutMarks` judges the question. */
  async takeFrom(text: unknown, part: Part): Promise<unknown> {
    if (!hasReference(text)) return text;
    const references: Reference[] = [];
    replaceReferences(text, (reference) => String(references.push(reference)));
    const marks: string[] = [];
    for (const reference of references) marks.push(await this.take(reference, part));
    return replaceReferences(text, () => marks.shift() ?? '').replace(/\n+(?=\n\n)/g, '');
  }

  async take(reference: Reference, part: Part): Promise<string> {
    const { source } = reference;
    const alt = descriptionOf(reference);
    try {
      if (++this.tried > MAX_PICTURES) throw new PictureError(FAULTS.tooMany);
      const hash = await this.finder.add(source, this.attached?.(source, part));
      const place = typeof part === 'number' ? { label: letterOf(part) } : { in: part };
      this.found.push({ hash, alt, in: 'text', ...place });
      return '';
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      this.fault ??= error.reason;
      return ` ${reference.alt ? DESCRIBED_PICTURE : MEDIA}`;
    }
  }

  /** Those that our own format lists. Returns their marks. */
  async takeListed(list: unknown): Promise<string> {
    let marks = '';
    for (const picture of Array.isArray(list) ? list.filter(isRecord) : []) {
      const reference = { source: String(picture.hash), alt: String(picture.alt ?? '') };
      const part = picture.in === 'explanation' ? picture.in : 'text';
      const label = typeof picture.label === 'string' ? LETTERS.indexOf(picture.label) : -1;
      if (await this.take(reference, label < 0 ? part : label)) marks = MEDIA;
    }
    return marks;
  }
}

/** The draft with its pictures listed, and marks for those that cannot be had. */
async function takePictures(draft: Draft, pictures: QuestionPictures): Promise<Draft> {
  const text = String((await pictures.takeFrom(draft.text, 'text')) ?? '').trim();
  const lost = await pictures.takeListed(draft.pictures);
  const choices: unknown[] = [];
  for (const [index, choice] of [draft.choices ?? []].flat().entries()) {
    const words = await pictures.takeFrom(choice, index);
    choices.push(hasReference(choice) && !bareText(String(words)) ? letterOf(index) : words);
  }
  const explanation = await pictures.takeFrom(draft.explanation, 'explanation');
  const isExplained = typeof explanation !== 'string' || bareText(explanation) !== '';
  const { found } = pictures;
  return {
    ...draft,
    rich: withoutReferences(draft.rich),
    // A question may be nothing but its picture.
    text: (bareText(text) || found.length === 0 ? text : '?') + lost,
    choices,
    explanation: isExplained ? explanation : undefined,
    pictures: found.length > 0 ? found : undefined,
    keepOrder: found.some(({ label }) => label) || draft.keepOrder,
  };
}

async function resolve(item: DraftItem, finder: PictureFinder): Promise<BankItem> {
  const { where, draft, attached } = item;
  const keepsLetters = [undefined, 'choice', 'all'].some((kind) => kind === draft.kind);
  if ([draft.prompts, keepsLetters ? [] : draft.choices].flat().some(hasReference)) {
    return { where, draft: { ...(withoutReferences(draft) as Draft), fault: 'needsMedia' } };
  }
  const pictures = new QuestionPictures(finder, attached);
  const judged = withoutMarks(await takePictures(draft, pictures));
  const { fault } = pictures;
  const given = Object.entries(judged).filter(([, value]) => value !== undefined);
  const warning = [draft.warning ?? [], fault ? leftOut(fault) : []].flat();
  const why = draft.fault ?? (judged.fault && (fault ?? judged.fault));
  return { where, draft: { ...Object.fromEntries(given), warning, fault: why } };
}

function isPictured(item: BankItem): item is DraftItem {
  return 'draft' in item && hasPictures(item.draft);
}

export async function resolvePictures(
  items: BankItem[],
  context: FileContext,
): Promise<{ items: BankItem[]; pictures: StoredPictures }> {
  // A dry run refuses a bank of too many pixels before any is decoded.
  const counter = new PixelCounter(context);
  for (const item of items.filter(isPictured)) await resolve(item, counter);
  const collection = new PictureCollection(context);
  const resolved: BankItem[] = [];
  for (const item of items)
    resolved.push(isPictured(item) ? await resolve(item, collection) : item);
  return { items: resolved, pictures: collection.stored };
}
