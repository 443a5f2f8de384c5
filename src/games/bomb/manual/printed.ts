// The manual's pages, in the reader's language. Every form of the manual is laid out from these.
import { t, translate } from '../../../ui/language.ts';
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

/** A module's page, in the reader's language. */
export interface Chapter extends ManualPage<string> {
  name: ModuleName;
  title: string;
  looks: string;
  entries: { when: string; send: string }[];
}

function chapterOn<Name extends ModuleName>(name: Name, rules: Rules): Chapter {
  const { title, looks, manual } = MODULE_TYPES[name];
  const { task, taskSentence, layout = 'down', entries = [], grid, note } = manual(rules[name]);
  return {
    name,
    layout,
    title: translate(title),
    looks: translate(looks),
    task: translate(task),
    taskSentence: translate(taskSentence),
    entries: entries.map(({ when, send }) => ({ when: translate(when), send: translate(send) })),
    grid: grid?.map((row) => row.map(translate)),
    note: note && translate(note),
  };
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
  const isDefault = seed === DEFAULT_RULE_SEED;
  return {
    title: t('bomb.manual.title', 'Bomb manual, rule seed "{seed}"', { seed }),
    preface: [
      t(
        'bomb.manual.preface',
        'These rules hold only for a game with ' +
          '{isDefault, select, true {no rule seed, or this one} other {this rule seed}}. ' +
          'Ask what the module shows, find its page, and read out what to send: ' +
          'M3:pp sends pp to module 3.',
        { isDefault },
      ),
      t(
        'bomb.manual.serial',
        'The bomb has a serial of three letters and three digits, such as KAX-427. Ask for it ' +
          'at the start, and write it down.',
      ),
    ],
    chapters: manualOf(rulesFor(seed), MODULE_NAMES),
  };
}

/** It starts with the title, which is set in bold. */
export function headingOf({ title, task }: Chapter): string {
  return t('bomb.manual.heading', '{title}: {task}', { title, task });
}
