import * as v from 'valibot';
import { Random } from '../../../engine/random.ts';
import { plainLine } from '../../../engine/text.ts';
import { type ButtonFace, type ButtonRule, button } from './button.ts';
import { type CompassFace, type CompassRule, compass } from './compass.ts';
import { type FuseFace, type FuseRule, fuse } from './fuse.ts';
import type { BombContext, ManualPage, ModuleSizes, ModuleType } from './module.ts';
import { type PasswordFace, type PasswordRule, password } from './password.ts';
import { type RelayFace, type RelayRule, relay } from './relay.ts';
import { type SwitchesFace, type SwitchesRule, switches } from './switches.ts';
import { type ValveFace, type ValveRule, valve } from './valve.ts';
import { type WiresFace, type WiresRule, wires } from './wires.ts';

interface Faces {
  button: ButtonFace;
  password: PasswordFace;
  wires: WiresFace;
  switches: SwitchesFace;
  fuse: FuseFace;
  relay: RelayFace;
  compass: CompassFace;
  valve: ValveFace;
}

/** All that the manual says, as data. */
export interface Rules {
  button: ButtonRule;
  password: PasswordRule;
  wires: WiresRule;
  switches: SwitchesRule;
  fuse: FuseRule;
  relay: RelayRule;
  compass: CompassRule;
  valve: ValveRule;
}

export type ModuleName = keyof Faces;
export type Face = Faces[ModuleName];
type FaceOf<Name extends ModuleName> = Faces[Name] & { type: Name };

export const MODULE_TYPES: { [Name in ModuleName]: ModuleType<Faces[Name], Rules[Name]> } = {
  button,
  password,
  wires,
  switches,
  fuse,
  relay,
  compass,
  valve,
};

/** In the manual's order. Draws depend on it, so new types go last. */
export const MODULE_NAMES = Object.keys(MODULE_TYPES) as ModuleName[];

export const DEFAULT_RULE_SEED = 'classic';
export const MOST_RULE_SEED_LENGTH = 40;

/** A rule seed is read out across a room, so case and outer spaces make no difference. */
export function tidyRuleSeed(seed: string): string {
  const tidy = plainLine(seed).trim().toLowerCase().normalize();
  // Lower case can be the longer, as for İ.
  return tidy.slice(0, MOST_RULE_SEED_LENGTH).trim() || DEFAULT_RULE_SEED;
}

/** Each type draws from a generator of its own, so a new type cannot outdate a printed manual. */
function ruleFor<Name extends ModuleName>(name: Name, seed: string): Rules[Name] {
  const { classicRule, drawRule } = MODULE_TYPES[name];
  if (classicRule && seed === DEFAULT_RULE_SEED) return classicRule;
  return drawRule(new Random(`${name}/${seed}`));
}

export function rulesFor(ruleSeed: string): Rules {
  const seed = tidyRuleSeed(ruleSeed);
  return {
    button: ruleFor('button', seed),
    password: ruleFor('password', seed),
    wires: ruleFor('wires', seed),
    switches: ruleFor('switches', seed),
    fuse: ruleFor('fuse', seed),
    relay: ruleFor('relay', seed),
    compass: ruleFor('compass', seed),
    valve: ruleFor('valve', seed),
  };
}

export const rulesSchema = v.object({
  button: button.ruleSchema,
  password: password.ruleSchema,
  wires: wires.ruleSchema,
  switches: switches.ruleSchema,
  fuse: fuse.ruleSchema,
  relay: relay.ruleSchema,
  compass: compass.ruleSchema,
  valve: valve.ruleSchema,
});

export function generateFace<Name extends ModuleName>(
  name: Name,
  random: Random,
  setup: ModuleSizes & { rules: Rules },
  context: BombContext,
): Face {
  return MODULE_TYPES[name].generate(random, setup.rules[name], setup, context);
}

/** `context` already counts the error. */
export function faceAfterError<Name extends ModuleName>(
  face: FaceOf<Name>,
  context: BombContext,
): Face {
  return MODULE_TYPES[face.type].afterError?.(face, context) ?? face;
}

export function answerTo<Name extends ModuleName>(
  face: FaceOf<Name>,
  rules: Rules,
  context: BombContext,
): string {
  return MODULE_TYPES[face.type].answer(face, rules[face.type], context);
}

export function explainAnswer<Name extends ModuleName>(
  face: FaceOf<Name>,
  rules: Rules,
  context: BombContext,
): string {
  return MODULE_TYPES[face.type].explain(face, rules[face.type], context);
}

export function describeFace<Name extends ModuleName>(face: FaceOf<Name>): string {
  return MODULE_TYPES[face.type].describe(face);
}

export interface Chapter extends ManualPage {
  name: ModuleName;
  title: string;
  looks: string;
}

function chapterOn<Name extends ModuleName>(name: Name, rules: Rules): Chapter {
  const { title, looks, manual } = MODULE_TYPES[name];
  return { name, title, looks, ...manual(rules[name]) };
}

export function manualOf(rules: Rules, names: readonly ModuleName[]): Chapter[] {
  return names.map((name) => chapterOn(name, rules));
}
