import {
  DEFAULT_RULE_SEED,
  MODULE_NAMES,
  MODULE_TYPES,
  type ModuleName,
  type Rules,
  rulesFor,
  tidyRuleSeed,
} from '../modules/index.ts';
import type { ManualPage } from '../modules/module.ts';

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

/** The whole manual, for a reader who has nothing else. */
export interface PrintedManual {
  title: string;
  preface: string[];
  chapters: Chapter[];
}

export function printedManual(ruleSeed: string): PrintedManual {
  const seed = tidyRuleSeed(ruleSeed);
  const games = seed === DEFAULT_RULE_SEED ? 'no rule seed, or this one' : 'this rule seed';
  return {
    title: `Bomb manual, rule seed "${seed}"`,
    preface: [
      `These rules hold only for a game with ${games}. Ask what the module shows, find its page, and read out what to send: M3:pp sends pp to module 3.`,
      'The bomb has a serial of three letters and three digits, such as KAX-427. Ask for it at the start, and write it down.',
    ],
    chapters: manualOf(rulesFor(seed), MODULE_NAMES),
  };
}
