import * as v from 'valibot';
import { integer, parser } from '../../../engine/parse.ts';
import { picturesSchema } from '../questions/picture.ts';
import { KINDS } from '../questions/question.ts';
import { richSchema } from '../questions/schema.ts';
import { countedRounds, roundsBefore } from '../rules/party/seats.ts';
import type { PartyView, RacerView, Round } from '../rules/party/types.ts';

const count = integer(0, Number.MAX_SAFE_INTEGER);

/** `right` is kept for a question with a `kind`, since the host may have overruled the key. */
const answer = v.object({
  choice: v.optional(count),
  choices: v.optional(v.array(count)),
  text: v.optional(v.string()),
  right: v.optional(v.boolean()),
  ms: count,
});

/** `absent` is someone who had not yet joined or had left, and `silent` let the time run out. */
const reply = v.union([v.picklist(['absent', 'silent']), answer]);

const reportSchema = v.object({
  version: v.literal(1),
  /** How many questions the game was to have. */
  planned: count,
  /** A player who left has no place. */
  players: v.array(v.object({ name: v.string(), place: v.nullable(count), square: v.number() })),
  /** Without those that the host skipped. */
  questions: v.array(
    v.object({
      number: count,
      kind: v.optional(v.picklist(KINDS)),
      text: v.string(),
      choices: v.array(v.string()),
      correct: v.array(count),
      prompts: v.optional(v.array(v.string())),
      tolerance: v.optional(v.number()),
      exact: v.optional(v.boolean()),
      /** The host put what was typed on the projector. */
      shown: v.optional(v.boolean()),
      explanation: v.optional(v.string()),
      topic: v.optional(v.string()),
      level: v.optional(v.string()),
      /** These four let a review quiz ask it in the same way. */
      rich: v.optional(richSchema),
      pictures: v.optional(picturesSchema),
      seconds: v.optional(count),
      keepOrder: v.optional(v.boolean()),
      /** In the order of `players`. */
      replies: v.array(reply),
    }),
  ),
});

/** What a class answered. This is the stored format. */
export type Report = v.InferOutput<typeof reportSchema>;
export type ReportQuestion = Report['questions'][number];
export type Reply = ReportQuestion['replies'][number];

export const parseReport = parser<Report>('report', reportSchema);

/** The rules count the questions that a player was there for, which tells when they left. */
function repliesOf(racer: RacerView, rounds: Round[]): Reply[] {
  const { seat, asked } = racer;
  const joined = roundsBefore(rounds, seat, racer);
  return rounds.map(({ answers }, index) => {
    const wasThere = index >= joined && index < joined + asked;
    return wasThere ? (answers[seat] ?? 'silent') : 'absent';
  });
}

/** Someone who came and went between two answers has nothing to report. */
export function reportedPlayers({ players }: PartyView): RacerView[] {
  return (players ?? []).filter(({ place, asked }) => place !== null || asked > 0);
}

/** From the host's view, which alone has the history. */
export function reportOf(view: PartyView): Report {
  const players = reportedPlayers(view);
  const rounds = countedRounds(view.history ?? []);
  const bySeat = players.map((racer) => repliesOf(racer, rounds));
  return {
    version: 1,
    planned: view.questions,
    players: players.map(({ name, place, square }) => ({ name, place, square })),
    questions: rounds.map((round, index) =>
      reportedQuestion(
        round,
        bySeat.map((own) => own[index]),
      ),
    ),
  };
}

export function reportedQuestion(
  { turn, question, shown }: Pick<Round, 'turn' | 'question' | 'shown'>,
  replies: Reply[],
): ReportQuestion {
  const { text, choices, correct, explanation, topic, level } = question;
  const { kind, prompts, tolerance, exact } = question;
  const ofKind = kind && { kind, prompts, tolerance, exact, shown };
  const { rich, pictures, seconds, keepOrder } = question;
  const asked = { text, choices, correct, explanation, topic, level };
  return { number: turn, ...asked, rich, pictures, seconds, keepOrder, ...ofKind, replies };
}
