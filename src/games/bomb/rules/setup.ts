// Turns options into a set-up: a classic level, with the mode's changes on top.

import type { MatchRequest } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { unknownName } from '../../../engine/suggestions.ts';
import { MODULE_NAMES, type ModuleName, rulesFor, tidyRuleSeed } from '../modules/index.ts';
import { CHALLENGES } from './modes/challenges.ts';
import { checkedCustomLevel } from './modes/custom.ts';
import {
  COOP,
  COUNTED_NAMES,
  evenShares,
  LEVELS,
  PRACTICE,
  SPECIALIST_PACE,
  SPECIALISTS,
  SURVIVAL,
  TRAINING,
  type Variation,
} from './modes/levels.ts';
import type { BombTypes, Level, Setup, Specialisms, Twists } from './types.ts';

type BombRequest = MatchRequest<BombTypes>;

/** Reads `all`, or names joined by commas. Throws `InputError`. */
export function readTypes(text: string): ModuleName[] {
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.join() === 'all') return MODULE_NAMES;
  const unknown = words.find((word) => !MODULE_NAMES.some((name) => name === word));
  if (unknown === undefined && words.length > 0) {
    return MODULE_NAMES.filter((name) => words.includes(name));
  }
  throw unknownName(msg('bomb.moduleType', 'module type'), unknown ?? text, MODULE_NAMES);
}

/** Deals the types round the crew, so that each has exactly one specialist. */
function dealSpecialisms(tedax: number, seed: string): Specialisms {
  const types = new Random(`strengths/${seed}`).shuffled(COUNTED_NAMES);
  const strengths = Array.from({ length: tedax }, (_, member) =>
    types.filter((_name, index) => index % tedax === member),
  );
  return { strengths, ...SPECIALIST_PACE };
}

function challengeVariation(wanted: string): Variation {
  const chosen = CHALLENGES.find(({ name }) => name === wanted) ?? CHALLENGES[0];
  const { name, goldSeconds, silverSeconds } = chosen;
  return { ...LEVELS.medium, ...chosen.changes, challenge: { name, goldSeconds, silverSeconds } };
}

function variationFor({ options, seed, names }: BombRequest): Variation {
  const { difficulty } = options;
  const shares = evenShares(COUNTED_NAMES);
  switch (options.mode) {
    case 'specialists': {
      const specialisms = dealSpecialisms(LEVELS[difficulty].tedax, seed);
      return { ...SPECIALISTS[difficulty], shares, specialisms };
    }
    case 'survival':
      return { ...SURVIVAL[difficulty], shares };
    case 'challenge':
      return challengeVariation(options.challenge);
    case 'training':
      return { ...TRAINING, shares: evenShares(readTypes(options.types)) };
    case 'custom':
      return checkedCustomLevel(options);
    case 'coop':
      return { ...COOP[difficulty], shares, readers: names ? names.length - 1 : 0 };
    default:
      return {};
  }
}

function setupOf(level: Level & Twists, speed: number, ruleSeed: string): Setup {
  return {
    ...level,
    gapSpread: 0.25,
    lingerSeconds: { min: 10, max: 20 },
    crowd: 7,
    speed,
    ruleSeed: tidyRuleSeed(ruleSeed),
    rules: rulesFor(ruleSeed),
  };
}

export function setupFor(request: BombRequest): Setup {
  const { difficulty, speed, rules } = request.options;
  return setupOf({ ...LEVELS[difficulty], ...variationFor(request) }, speed, rules);
}

export function practiceSetup(ruleSeed: string): Setup {
  return setupOf({ ...LEVELS.easy, ...PRACTICE }, 1, ruleSeed);
}
