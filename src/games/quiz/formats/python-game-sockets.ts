import { hasRepeats, isRecord } from '../../../engine/parse.ts';
import type { Draft, Format } from './format.ts';
import { asText, type Fields, readItems } from './json.ts';
import type { SkipReason } from './reasons.ts';

function asLetter(text: string): string {
  return text.trim().toUpperCase();
}

function toDraft({ pergunta, opcoes, resposta_correta: key }: Fields): Draft | SkipReason {
  if (pergunta === undefined) return 'noPergunta';
  if (!isRecord(opcoes)) return 'opcoesNotByLetter';
  if (typeof key !== 'string') return 'respostaNotALetter';
  const choices = Object.entries(opcoes)
    .map(([letter, text]) => ({ letter: asLetter(letter), text: asText(text) }))
    .filter(({ text }) => text !== '' && text !== null)
    .sort((one, other) => (one.letter < other.letter ? -1 : 1));
  const letters = choices.map(({ letter }) => letter);
  if (hasRepeats(letters)) return 'sameLetter';
  const right = letters.indexOf(asLetter(key));
  if (right < 0) return 'respostaNamesNothing';
  return { text: pergunta, choices: choices.map(({ text }) => text), correct: [right] };
}

/** The predecessor's: `[{ pergunta, opcoes: { A, B, C, D }, resposta_correta }]`. */
export const pythonGameSockets: Format = {
  name: 'python-game-sockets',
  detects: ({ items = [] }) =>
    items.some(
      (item) =>
        isRecord(item) &&
        isRecord(item.opcoes) &&
        typeof item.resposta_correta === 'string' &&
        /^[A-Z]$/.test(asLetter(item.resposta_correta)),
    ),
  read: (source) => readItems(source, toDraft),
};
