// What `tickcade env` may be asked. docs/reference/training.md describes each request.
import * as v from 'valibot';
import { InputError } from '../../engine/errors.ts';
import { integer, parser } from '../../engine/parse.ts';

const MOST_ENVIRONMENTS = 4096;

const env = v.optional(integer(0, MOST_ENVIRONMENTS - 1), 0);
const seed = v.union([v.string(), v.pipe(v.number(), v.safeInteger(), v.transform(String))]);
const saved = v.string();
const move = v.union(
  [v.number(), v.null(), v.strictObject({ seed }), v.strictObject({ saved })],
  'Expected an action number, null, {"seed":…} or {"saved":…}',
);

// Strict, since a mistyped "seed" would otherwise give a random game without a word.
const request = v.variant('type', [
  v.strictObject({
    type: v.literal('batch'),
    moves: v.pipe(v.array(move), v.maxLength(MOST_ENVIRONMENTS)),
  }),
  v.strictObject({ type: v.literal('step'), env, action: v.unknown() }),
  v.strictObject({ type: v.literal('reset'), env, seed: v.optional(seed) }),
  v.strictObject({ type: v.literal('save'), env }),
  v.strictObject({ type: v.literal('restore'), env, saved }),
  v.strictObject({ type: v.literal('forget'), saved }),
  v.strictObject({ type: v.literal('replay'), env }),
  v.strictObject({ type: v.literal('render'), env }),
  v.strictObject({ type: v.literal('describe') }),
]);

export type BatchMove = v.InferOutput<typeof move>;
export type Request = v.InferOutput<typeof request>;

const parseMembers = parser<Request>('request', request);

function parseJson(line: string): unknown {
  try {
    // PowerShell and .NET start their input with a byte-order mark, which counts as a space here.
    return JSON.parse(line.trimStart());
  } catch {
    throw new InputError('A request is one line of JSON, such as {"type":"reset"}.');
  }
}

/** Throws `InputError`. */
export function parseRequest(line: string): Request {
  return parseMembers(parseJson(line));
}
