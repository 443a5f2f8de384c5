import { decodeHTML } from 'entities/decode';
import { msg } from '../../../engine/messages.ts';
import type { Draft } from './format.ts';
import type { SkipReason } from './reasons.ts';

/** Stand in the text for what cannot be shown, until `withoutMedia` has judged it. */
const MEDIA = '\ufffc';
const DESCRIBED_PICTURE = '\ufff9';
const ATTACHMENT = '\ufffa';
const MARKS = /[\ufffc\ufff9\ufffa] ?/g;

const TAG_OR_TEXT = /<(\/?)([a-z][\w:]{0,20})(?=[\s/>])([^<>]*)>|<!--[^<>]*>|[^<]+|</gi;
const BLOCKS = /^(p|div|li|tr|h\d|pre|ul|ol|table|blockquote)$/;
const SIGNS = new Map(Object.entries({ br: '\n', sup: '^', sub: '_', td: ' ', th: ' ' }));
const PLAYERS = /^(audio|video|object|embed|iframe|svg|canvas)$/;
const POINTS_AT_A_PICTURE =
  /\b(picture[ds]?|images?|photo(graph)?s?|diagrams?|figures?|graphs?|charts?|maps?|shown|this|these|above|below)\b/i;

function markFor(name: string, attributes: string): string {
  if (name === 'img') return /\balt=["'][^"']/i.test(attributes) ? DESCRIBED_PICTURE : MEDIA;
  if (PLAYERS.test(name)) return MEDIA;
  if (name === 'a' && attributes.includes('@@PLUGINFILE@@')) return ATTACHMENT;
  return SIGNS.get(name) ?? '';
}

class PlainTextWriter {
  private readonly pieces: string[] = [];
  private isPreformatted = false;
  private isHidden = false;
  private isAtLineStart = true;

  tag(name: string, isEnd: boolean, attributes: string): void {
    if (name === 'pre') this.isPreformatted = !isEnd;
    if (name === 'script' || name === 'style') this.isHidden = !isEnd;
    if (BLOCKS.test(name)) this.add(this.isAtLineStart ? '' : '\n');
    else if (!isEnd) this.add(markFor(name, attributes));
  }

  words(html: string): void {
    const flowed = html.replace(/\s+/g, ' ');
    const tidy = this.isAtLineStart ? flowed.trimStart() : flowed;
    this.add(decodeHTML(this.isPreformatted ? html : tidy).replaceAll('\u00a0', ' '));
  }

  text(): string {
    return this.pieces.join('').trim();
  }

  private add(piece: string): void {
    if (this.isHidden || piece === '') return;
    this.pieces.push(piece);
    this.isAtLineStart = piece.endsWith('\n');
  }
}

/** The words of some HTML, with marks where its media stood. Pass them on to `withoutMedia`. */
export function htmlToText(html: string): string {
  const writer = new PlainTextWriter();
  for (const [token, slash, name, attributes] of html.matchAll(TAG_OR_TEXT)) {
    if (name) writer.tag(name.toLowerCase(), slash === '/', attributes);
    else if (!token.startsWith('<!--')) writer.words(token);
  }
  return writer.text();
}

/** Markdown stays as typed, but for its pictures. */
export function markdownToText(markdown: string): string {
  return markdown.replace(/!\[[^[\]]*\]\([^()]*\)/g, MEDIA);
}

function unmarked(text: string): string {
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

interface MarkedQuestion extends Draft {
  text: string;
  choices: string[];
  explanation: string;
}

/** The question in words alone, or why it cannot be asked so. */
export function withoutMedia(question: MarkedQuestion): Draft | SkipReason {
  const text = unmarked(question.text);
  const choices = question.choices.map(unmarked);
  const lostAChoice = choices.some((choice, index) => !choice && question.choices[index]);
  if (lostAChoice || needsMedia(question.text)) return 'needsMedia';
  const hadMedia = [question.text, ...question.choices].join('').search(MARKS) >= 0;
  return {
    ...question,
    text,
    choices,
    explanation: unmarked(question.explanation),
    warning: hadMedia
      ? msg('quiz.warning.mediaLeftOut', 'a picture or an attached file is left out')
      : undefined,
  };
}
