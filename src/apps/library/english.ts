// The built-in games speak in messages. Programs get the same games with English strings.
import type { Bot, Game, GameTypes, RoomRules } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import type { Choice, Field, FileField, ValueField } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';

function choiceInEnglish({ label, help, ...rest }: Choice): Choice<string> {
  return { ...rest, label: english(label), ...(help !== undefined && { help: english(help) }) };
}

function sectionInEnglish({ heading, paragraphs }: Section): Section<string> {
  return { heading: english(heading), paragraphs: paragraphs.map(english) };
}

function previewInEnglish({
  describe,
  template,
}: FileField): Pick<FileField<string>, 'describe' | 'template'> {
  return {
    ...(describe && { describe: (content) => describe(content).map(sectionInEnglish) }),
    ...(template && { template: { ...template, label: english(template.label) } }),
  };
}

function fieldInEnglish(field: Field): Field<string> {
  const words = { label: english(field.label), help: english(field.help) };
  switch (field.kind) {
    case 'choice': {
      const { choices, choicesFor, ...rest } = field;
      return {
        ...rest,
        ...words,
        choices: choices.map(choiceInEnglish),
        ...(choicesFor && { choicesFor: (files) => choicesFor(files).map(choiceInEnglish) }),
      };
    }
    case 'number': {
      const { unit, ...rest } = field;
      return { ...rest, ...words, ...(unit !== undefined && { unit: english(unit) }) };
    }
    case 'file': {
      // `controls` and `otherTemplates` are for our own screens.
      const { describe, template, otherTemplates, settings, controls, ...rest } = field;
      return {
        ...rest,
        ...words,
        ...previewInEnglish(field),
        ...(settings && { settings: settings.map(valueFieldInEnglish) }),
      };
    }
    default:
      return { ...field, ...words };
  }
}

function valueFieldInEnglish(field: ValueField): ValueField<string> {
  return fieldInEnglish(field) as ValueField<string>;
}

function botInEnglish<T extends GameTypes>(bot: Bot<T>): Bot<T, string> {
  const create: Bot<T, string>['create'] = (random) => {
    const player = bot.create(random);
    return {
      decide: (view) => {
        const { action, reason } = player.decide(view);
        return { action, reason: english(reason) };
      },
    };
  };
  return { ...bot, create };
}

function roomInEnglish<T extends GameTypes>({ role, ...rest }: RoomRules<T>): RoomRules<T, string> {
  return role ? { ...rest, role: (seat) => english(role(seat)) } : rest;
}

export function inEnglish<T extends GameTypes>(game: Game<T>): Game<T, string> {
  const { modes, fields } = game.options;
  const rooms = Object.entries(game.room ?? {});
  return {
    ...game,
    options: { modes: modes.map(choiceInEnglish), fields: fields.map(fieldInEnglish) },
    act: (state, move, emit) => {
      const refusal = game.act(state, move, emit);
      return refusal && english(refusal);
    },
    bots: game.bots.map(botInEnglish),
    room: Object.fromEntries(rooms.map(([mode, rules]) => [mode, roomInEnglish(rules)])),
  };
}
