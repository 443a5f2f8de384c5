import * as v from 'valibot';
import { integer } from '../../../engine/parse.ts';
import { MAX_SECONDS } from '../questions/question.ts';
import { DIE_FACES } from '../rules/types.ts';

// The protocol of python-game-sockets, one JSON object a line. Optional fields are our additions.

export const PLAYER_IDS = ['jogador_1', 'jogador_2'] as const;
export const LETTERS = ['A', 'B', 'C', 'D'] as const;

const player = v.picklist(PLAYER_IDS);
const letter = v.picklist(LETTERS);
const square = integer(0, 1000);
const choices = v.record(letter, v.string());

const QUESTION_FIELDS = {
  dado: v.optional(integer(1, DIE_FACES)),
  segundos: v.optional(integer(1, MAX_SECONDS)),
};

const RESULT_FIELDS = {
  /** Null if the time ran out. */
  resposta: v.optional(v.nullable(letter)),
  corretas: v.optional(v.array(letter)),
  explicacao: v.optional(v.string()),
};

const serverMessage = v.variant('tipo', [
  v.object({
    tipo: v.literal('AGUARDE'),
    msg: v.string(),
    jogador: v.optional(player),
    /** The server is about to hang up, and `msg` says why. */
    adeus: v.optional(v.boolean()),
    texto: v.optional(v.string()),
    opcoes: v.optional(choices),
    ...QUESTION_FIELDS,
  }),
  v.object({
    tipo: v.literal('STATUS'),
    msg: v.string(),
    p1_pos: square,
    p2_pos: square,
    sua_posicao: square,
    turno_de: player,
    ...RESULT_FIELDS,
  }),
  v.object({
    tipo: v.literal('PERGUNTA'),
    texto: v.string(),
    opcoes: choices,
    msg_dado: v.string(),
    ...QUESTION_FIELDS,
  }),
  v.object({
    tipo: v.literal('FIM'),
    vencedor: player,
    msg: v.string(),
    desistencia: v.optional(v.boolean()),
    dado: QUESTION_FIELDS.dado,
    ...RESULT_FIELDS,
  }),
]);

const answer = v.object({
  tipo_resposta: v.literal('RESPOSTA_JOGADOR'),
  resposta: v.pipe(v.string(), v.toUpperCase(), letter),
});

export type ServerMessage = v.InferOutput<typeof serverMessage>;
export type ServerMessageOf<Kind> = Extract<ServerMessage, { tipo: Kind }>;
export type ResultFields = Pick<ServerMessageOf<'STATUS'>, keyof typeof RESULT_FIELDS>;

function readLine<T>(schema: v.GenericSchema<unknown, T>, line: string): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  return result.success ? result.output : undefined;
}

/** Nothing, if the line is no message that we know. */
export function readServerMessage(line: string): ServerMessage | undefined {
  return readLine(serverMessage, line);
}

/** The index of the choice, if the line is an answer. */
export function readAnswer(line: string): number | undefined {
  const read = readLine(answer, line);
  return read && LETTERS.indexOf(read.resposta);
}

export function answerLine(choice: number): string {
  return `${JSON.stringify({ tipo_resposta: 'RESPOSTA_JOGADOR', resposta: LETTERS[choice] })}\n`;
}
