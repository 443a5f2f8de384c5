// Checks for set-ups and actions from files and bots.
import { InputError, msg } from '../../../engine/authoring.ts';
import { compile } from '../language/compile.ts';
import type { Move } from '../language/machine.ts';
import { listingOf } from './listing.ts';
import { MOST_OFFERS, parseOffer } from './offers.ts';
import { MOST_EDITS } from './setup.ts';
import {
  type Action,
  type Finding,
  type Inspection,
  OBJECTIONS,
  type Objection,
  type Setup,
} from './types.ts';

type Fields = Record<string, unknown>;

function invalid(key: string): InputError {
  return new InputError(msg('locks.invalid', '"{key}" is missing or not valid.', { key }));
}

function whole(fields: Fields, key: string, most = Number.MAX_SAFE_INTEGER): number {
  const value = fields[key];
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most) {
    return value;
  }
  throw invalid(key);
}

function text(fields: Fields, key: string): string {
  const value = fields[key];
  if (typeof value === 'string') return value;
  throw invalid(key);
}

function oneOf<const Value>(fields: Fields, key: string, values: readonly Value[]): Value {
  const value = values.find((each) => each === fields[key]);
  if (value !== undefined) return value;
  throw new InputError(
    msg('locks.notOneOf', '"{key}" must be one of: {values}.', { key, values: values.join(', ') }),
  );
}

function list(fields: Fields, key: string, most = Number.MAX_SAFE_INTEGER): unknown[] {
  const value = fields[key];
  if (Array.isArray(value) && value.length <= most) return value;
  throw invalid(key);
}

export function parseSetup(raw: unknown): Setup {
  const fields: Fields = Object(raw);
  const program = text(fields, 'program');
  compile(program);
  const { declarations } = listingOf(program);
  const offers = list(fields, 'offers', MOST_OFFERS);
  const par: Fields = Object(fields.par);
  return {
    mode: oneOf(fields, 'mode', ['course', 'break']),
    level: fields.level === null ? null : text(fields, 'level'),
    program,
    offers: offers.map((offer) => parseOffer(declarations, text({ offer }, 'offer'))),
    mostEdits: whole(fields, 'mostEdits', MOST_EDITS),
    par: fields.par === null ? null : { steps: whole(par, 'steps'), edits: whole(par, 'edits') },
  };
}

function parseMove(raw: unknown): Move {
  const fields: Fields = Object(raw);
  const thread = whole(fields, 'thread');
  return (fields.wakes ?? null) === null ? { thread } : { thread, wakes: whole(fields, 'wakes') };
}

function parseObjection(fields: Fields): Objection {
  const kind = oneOf(fields, 'kind', OBJECTIONS);
  return { kind, name: text(fields, 'name') };
}

function parseInspection(fields: Fields): Inspection {
  return {
    verdict: oneOf(fields, 'verdict', ['safe', 'unknown', 'assertion', 'deadlock', 'misuse']),
    states: whole(fields, 'states'),
  };
}

function parseFinding(fields: Fields): Finding {
  return {
    ...parseInspection(fields),
    schedule: list(fields, 'schedule').map(parseMove),
    objection: fields.objection === null ? null : parseObjection(Object(fields.objection)),
  };
}

export function parseAction(raw: unknown): Action {
  const fields: Fields = Object(raw);
  const { type } = fields;
  const place = (): { body: number; row: number } => ({
    body: whole(fields, 'body'),
    row: whole(fields, 'row'),
  });
  if (type === 'inspected') return { type, ...parseInspection(fields) };
  if (type === 'checked') return { type, ...parseFinding(fields) };
  const known = oneOf(fields, 'type', [
    'step',
    'undo',
    'restart',
    'fix',
    'insert',
    'swap',
    'loop',
    'check',
    'stop',
  ]);
  switch (known) {
    case 'step':
      return { type: known, ...parseMove(fields) };
    case 'insert':
      return { type: known, ...place(), offer: whole(fields, 'offer') };
    case 'swap':
      return { type: known, ...place(), other: whole(fields, 'other') };
    case 'loop':
      return { type: known, ...place() };
    default:
      return { type: known };
  }
}
