// What the pages and the commands say about a backup.
import { commaList, msg, type Text } from '../../engine/messages.ts';
import type { Section } from '../../engine/text.ts';
import { MOST_PUPILS } from '../classes.ts';
import { timeOf } from '../ids.ts';
import { tidyName } from '../kept-files.ts';
import { describeTime, sortableDay } from '../time-text.ts';
import type { Collected } from './collect.ts';
import { type Change, changesOf, type RestorePlan } from './restore.ts';

export const NOTHING_TO_BACK_UP = msg(
  'backup.nothingKept',
  'There are no banks, classes or reports here to back up.',
);
export const NOTHING_TO_RESTORE = msg(
  'backup.nothingNew',
  'There is nothing in this backup to add.',
);

const PUPILS_RETURN = msg(
  'backup.pupilsReturn',
  'Restoring brings back any pupil whom you deleted after this backup was made. You can delete them again in the gradebook.',
);

type Lists = Record<keyof RestorePlan, readonly unknown[]>;

export function isEmpty({ kept, classes, reports }: Lists): boolean {
  return kept.length + classes.length + reports.length === 0;
}

export function backupFileName(made: string): string {
  return `tickcade-backup-${sortableDay(made)}.json`;
}

/** "2 banks, 1 class and 14 reports" */
export function describeCounts({ kept, classes, reports }: Lists): Text {
  return msg(
    'backup.counts',
    '{banks, plural, one {# bank} other {# banks}}, {classes, plural, one {# class} other {# classes}} and {reports, plural, one {# report} other {# reports}}',
    { banks: kept.length, classes: classes.length, reports: reports.length },
  );
}

export function describeUnreadable({ unreadable }: Collected): Text | undefined {
  if (unreadable.length === 0) return undefined;
  return msg(
    'backup.leftOut',
    '{count, plural, one {# item} other {# items}} cannot be read, such as {id}. A backup leaves {count, plural, one {it} other {them}} out.',
    { count: unreadable.length, id: unreadable[0] },
  );
}

function describeChange({ outcome, newName = '', newPupils = [], ...change }: Change): Text {
  const name = change.name === undefined ? describeTime(timeOf(change.id)) : tidyName(change.name);
  switch (outcome) {
    case 'new':
      return msg('backup.change.new', '{name}: new', { name });
    case 'same':
      return msg('backup.change.same', '{name}: already here', { name });
    case 'renamed':
      return msg('backup.change.renamed', '{name}: added as {newName}, beside the one here', {
        name,
        newName,
      });
    case 'joined':
      return msg(
        'backup.change.joined',
        '{name}: already here, and gains {count, plural, one {# pupil} other {# pupils}} ({pupils})',
        { name, count: newPupils.length, pupils: commaList(newPupils) },
      );
    case 'full':
      return msg(
        'backup.change.full',
        '{name}: stays as it is, since {count, plural, one {# more pupil} other {# more pupils}} would pass the limit of {most}',
        { name, count: newPupils.length, most: MOST_PUPILS },
      );
    case 'differs':
      return msg(
        'backup.change.differs',
        "{name}: the one on this device is different, and is kept. To get the backup's version, delete it and restore again",
        { name },
      );
  }
}

/** There may be hundreds, so only those that differ get a line. */
function describeReports(changes: Change[]): Text[] {
  if (changes.length === 0) return [];
  const those = (wanted: Change['outcome']): Change[] =>
    changes.filter(({ outcome }) => outcome === wanted);
  const counts = { added: those('new').length, same: those('same').length };
  return [
    msg('backup.reportCounts', '{added} new, {same} already here', counts),
    ...those('differs').map(describeChange),
  ];
}

export function describeBackup(made: string, plan: RestorePlan): Text {
  return msg('backup.holds', 'This backup of {time} holds {counts}.', {
    time: describeTime(made),
    counts: describeCounts(plan),
  });
}

function describeClasses(changes: Change[]): Text[] {
  const addsPupils = changes.some(({ write }) => write);
  return [...changes.map(describeChange), ...(addsPupils ? [PUPILS_RETURN] : [])];
}

export function describePlan({ kept, classes, reports }: RestorePlan): Section[] {
  const sections = [
    { heading: msg('backup.banks', 'Banks'), paragraphs: kept.map(describeChange) },
    { heading: msg('backup.classes', 'Classes'), paragraphs: describeClasses(classes) },
    { heading: msg('report.list', 'Reports'), paragraphs: describeReports(reports) },
  ];
  return sections.filter(({ paragraphs }) => paragraphs.length > 0);
}

export function describeRestored(plan: RestorePlan): Text {
  if (changesOf(plan).length === 0) return NOTHING_TO_RESTORE;
  const written = (part: keyof RestorePlan): Change[] => plan[part].filter(({ write }) => write);
  const lists = { kept: written('kept'), classes: written('classes'), reports: written('reports') };
  return msg('backup.restored', 'Restored {counts}.', { counts: describeCounts(lists) });
}
