import type { Question } from '../../questions/question.ts';
import { markdownToHtml } from '../markdown.ts';
import {
  acceptedAnswers,
  isTrueOrFalse,
  type Loss,
  markFor,
  numberOf,
  spareMatches,
  type WrittenQuestion,
} from './writer.ts';

function escaped(text: string): string {
  return text.replace(/[\\~=#{}:]/g, '\\$&').replaceAll('\n', '\\n');
}

/** A part takes the question's markup, unless it names its own. Moodle's Markdown would spoil TeX. */
function part(question: Question, plain: string, rich?: string | null): string {
  if (rich) return `[html]${escaped(markdownToHtml(rich))}`;
  const needsName = question.rich?.text !== undefined || /^[[%]/.test(plain);
  return (needsName ? '[plain]' : '') + escaped(plain);
}

/** An `=` anywhere makes it a question with one answer, and a `~` one with choices. */
function choiceLines(question: Question): string[] {
  const { kind, choices, correct, rich } = question;
  return choices.map((choice, index) => {
    const mark = markFor(question, index);
    const weight = mark === 0 ? '~' : `~%${mark}%`;
    const sign = !kind && index === correct[0] ? '=' : weight;
    return sign + part(question, choice, rich?.choices?.[index]);
  });
}

function matchLines(question: Question): string[] {
  const { prompts = [], choices, correct, rich } = question;
  const pairs = prompts.map((prompt, index) => {
    const left = part(question, prompt, rich?.prompts?.[index]);
    return `=${left} -> ${escaped(choices[correct[index]])}`;
  });
  return [...pairs, ...spareMatches(question).map((spare) => `= -> ${escaped(spare)}`)];
}

function answerLines(question: Question): string[] {
  const { kind, correct, tolerance = 0 } = question;
  if (kind === 'number') return [`#${numberOf(question)}:${tolerance}`];
  if (kind === 'text') return acceptedAnswers(question).map((one) => `=%100%${escaped(one)}`);
  if (kind === 'match') return matchLines(question);
  if (isTrueOrFalse(question)) return [correct[0] === 0 ? 'TRUE' : 'FALSE'];
  return choiceLines(question);
}

function whyLeftOut({ kind, choices, prompts, pictures }: Question): Loss | undefined {
  if (kind === 'order') return 'order';
  if (pictures?.some((picture) => picture.in === 'text')) return 'picture';
  const cutAtArrows = kind === 'text' ? choices : prompts;
  return cutAtArrows?.some((text) => text.includes('->')) ? 'arrow' : undefined;
}

export function giftCategory(path: string): string {
  return `$CATEGORY: ${path}`;
}

export function giftQuestion(question: Question): WrittenQuestion {
  const leftOut = whyLeftOut(question);
  if (leftOut) return { losses: [leftOut] };
  const { text, explanation, rich, pictures } = question;
  const asked = rich?.text ? part(question, text, rich.text) : `[plain]${escaped(text)}`;
  const feedback = explanation ? [`####${part(question, explanation, rich?.explanation)}`] : [];
  const lines = [...answerLines(question), ...feedback].map((line) => `  ${line}`);
  const losses: Loss[] = (['seconds', 'exact', 'keepOrder'] as const).filter(
    (key) => question[key],
  );
  if (pictures?.length) losses.push('explanationPicture');
  return { text: [`${asked} {`, ...lines, '}'].join('\n'), losses };
}
