// Text from a server: an English string, perhaps with a message beside it. The message is used only
// if it is small, well formed and says the same. Otherwise the English is shown.
import parseIcu from 'format-message-parse';
import * as v from 'valibot';
import type { Seat } from '../../engine/game.ts';
import { english, type Message, type Text } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';
import type { Lobby } from '../protocol.ts';

/** Of a message as JSON, and of its English. */
const MOST_LENGTH = 8000;
const MOST_DEPTH = 10;
/** Formatting keeps each ICU text that it has parsed, so servers may bring only so many. */
const MOST_ICU_TEXTS = 500;
const acceptedIcu = new Set<string>();

const plainString = v.pipe(
  v.string(),
  v.check((text) => plainLine(text) === text),
);

function messageSchema(depth: number): v.GenericSchema<Message> {
  const nested = depth > 1 ? [messageSchema(depth - 1)] : [];
  const value = v.union([plainString, v.number(), v.boolean(), ...nested]);
  // With a dot, an id cannot name something that every object has, such as "constructor".
  const id = v.pipe(v.string(), v.regex(/^[\w-]+\.[\w.-]+$/));
  return v.object({ id, icu: plainString, values: v.optional(v.record(v.string(), value)) });
}

const MESSAGE = messageSchema(MOST_DEPTH);

/**
 * A bound on its English, found without formatting: a small message that repeats its values at
 * every level would fill memory. Adds its ICU texts to `found`, and throws if one does not parse.
 */
function mostLengthOf({ icu, values = {} }: Message, found: Set<string>): number {
  const tokens: parseIcu.Token[] = [];
  parseIcu(icu, { tokens });
  found.add(icu);
  const lengths = new Map<string, number>();
  for (const [name, value] of Object.entries(values)) {
    lengths.set(name, typeof value === 'object' ? mostLengthOf(value, found) : `${value}`.length);
  }
  const names = tokens.filter(([type]) => type === 'id');
  return names.reduce((sum, [, name]) => sum + (lengths.get(name) ?? MOST_LENGTH), icu.length);
}

/** Throws, or gives nothing, if it is not safe to format. */
function checkedMessage(raw: unknown): Message | undefined {
  if (!raw || JSON.stringify(raw).length > MOST_LENGTH) return undefined;
  const message = v.parse(MESSAGE, raw);
  const found = new Set<string>();
  if (mostLengthOf(message, found) > MOST_LENGTH) return undefined;
  const fresh = [...found].filter((icu) => !acceptedIcu.has(icu));
  if (acceptedIcu.size + fresh.length > MOST_ICU_TEXTS) return undefined;
  for (const icu of fresh) acceptedIcu.add(icu);
  return message;
}

export function receivedText(inEnglish: string, rawMessage: unknown): Text {
  const fallback = plainLine(inEnglish);
  try {
    const message = checkedMessage(rawMessage);
    return message && english(message) === fallback ? message : fallback;
  } catch {
    return fallback;
  }
}

/** Empty where all seats are alike. */
export function roleOf({ roles, roleMessages }: Lobby, seat: Seat): Text {
  return receivedText(roles[seat] ?? '', roleMessages?.[seat]);
}

export function obstacleOf({ obstacle, obstacleMessage }: Lobby): Text | undefined {
  return obstacle === null ? undefined : receivedText(obstacle, obstacleMessage);
}

export function summaryOf({ summary, summaryMessage }: Lobby): Text | undefined {
  return summary ? receivedText(summary, summaryMessage) : undefined;
}

export function classNameOf(lobby: Lobby): string | undefined {
  return lobby.class ? plainLine(lobby.class.name) : undefined;
}
