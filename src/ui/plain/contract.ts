// What Tickcade expects of an outside game's manifest, presenter and painters.
import * as v from 'valibot';
import { integer } from '../../engine/parse.ts';
import { method, text } from '../../runtime/outside/contract.ts';
import type { Contract } from '../../runtime/outside/guard.ts';
import { COLOURS } from '../palette.ts';

const colour = v.picklist(COLOURS, 'Expected a colour of the palette, such as "cyan"');
const picture = v.object({ rows: v.array(v.string()), legend: v.record(v.string(), colour) });
const loader = v.optional(method);

export const MANIFEST = v.object({
  card: v.optional(v.partial(v.object({ title: text, blurb: text, colour, picture }))),
  examples: v.optional(v.record(v.string(), v.string())),
  presenter: loader,
  terminal: loader,
  web: loader,
  commands: loader,
  catalogues: v.optional(v.record(v.string(), method)),
});

const facts = v.array(v.object({ label: v.string(), value: v.string() }));
const command = v.object({ id: v.string(), label: v.string(), keys: v.array(v.string()) });
const section = v.object({ heading: text, paragraphs: v.array(text) });

const PRESENTER: Contract = {
  schema: v.object({
    scene: method,
    status: method,
    message: method,
    commands: method,
    summary: method,
  }),
  members: {
    status: { schema: facts },
    message: { schema: v.optional(v.object({ text: v.string() })) },
    commands: { schema: v.array(command), members: {} },
    summary: { schema: v.object({ headline: v.string(), won: v.boolean(), facts }) },
  },
};

const PAINTER: Contract = {
  schema: v.object({ minimumSize: method, paint: method }),
  members: {
    minimumSize: { schema: v.object({ width: v.number(), height: v.number() }) },
    paint: { schema: v.optional(method), call: {} },
  },
};

const ENCODING: Contract = {
  schema: v.object({
    planes: v.array(v.string()),
    width: v.number(),
    height: v.number(),
    high: integer(1, 255),
    actions: v.array(v.unknown()),
    draw: method,
  }),
  members: {},
};

export const SCREENS: Contract = {
  members: {
    presenter: {
      schema: v.object({
        present: method,
        instructions: v.optional(v.array(section)),
        about: v.optional(v.array(text)),
      }),
      members: {
        present: PRESENTER,
        practice: {},
        reports: { members: { open: { refuses: 'always' } } },
      },
    },
    terminal: { schema: method, call: PAINTER },
    web: { schema: method },
    commands: { schema: method, call: {} },
    training: {
      schema: v.object({ encoding: method, text: method }),
      members: { encoding: ENCODING, text: { schema: v.string() } },
    },
  },
};
