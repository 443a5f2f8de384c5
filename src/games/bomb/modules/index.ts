import * as v from 'valibot';
import type { Random } from '../../../engine/random.ts';
import { type ButtonFace, type ButtonRule, button } from './button.ts';
import type { ManualPage, ModuleSizes, ModuleType } from './module.ts';
import { type PasswordFace, type PasswordRule, password } from './password.ts';
import { type WiresFace, type WiresRule, wires } from './wires.ts';

interface Faces {
  button: ButtonFace;
  password: PasswordFace;
  wires: WiresFace;
}

/** All that the manual says, as data. */
export interface Rules {
  button: ButtonRule;
  password: PasswordRule;
  wires: WiresRule;
}

export type ModuleName = keyof Faces;
export type Face = Faces[ModuleName];
type FaceOf<Name extends ModuleName> = Faces[Name] & { type: Name };

export const MODULE_TYPES: { [Name in ModuleName]: ModuleType<Faces[Name], Rules[Name]> } = {
  button,
  password,
  wires,
};

/** In the manual's order. Draws depend on it, so new types go last. */
export const MODULE_NAMES = Object.keys(MODULE_TYPES) as ModuleName[];

export const CLASSIC_RULES: Rules = {
  button: button.classicRule,
  password: password.classicRule,
  wires: wires.classicRule,
};

export const rulesSchema = v.object({
  button: button.ruleSchema,
  password: password.ruleSchema,
  wires: wires.ruleSchema,
});

export function generateFace<Name extends ModuleName>(
  name: Name,
  random: Random,
  setup: ModuleSizes & { rules: Rules },
): Face {
  return MODULE_TYPES[name].generate(random, setup.rules[name], setup);
}

export function answerTo<Name extends ModuleName>(face: FaceOf<Name>, rules: Rules): string {
  return MODULE_TYPES[face.type].answer(face, rules[face.type]);
}

export function describeFace<Name extends ModuleName>(face: FaceOf<Name>): string {
  return MODULE_TYPES[face.type].describe(face);
}

export interface Chapter extends ManualPage {
  name: ModuleName;
  title: string;
}

function chapterOn<Name extends ModuleName>(name: Name, rules: Rules): Chapter {
  const type = MODULE_TYPES[name];
  return { name, title: type.title, ...type.manual(rules[name]) };
}

export function manualOf(rules: Rules): Chapter[] {
  return MODULE_NAMES.map((name) => chapterOn(name, rules));
}
