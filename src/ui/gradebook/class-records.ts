// Reads a class's gradebook from the store, and makes the teacher's changes to its rows.

import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { nameKey } from '../../engine/room.ts';
import {
  Classes,
  MOST_PUPILS,
  newPupil,
  type Pupil,
  type SchoolClass,
} from '../../storage/classes.ts';
import type { Correction, StoredReport } from '../../storage/game-storage.ts';
import { gameOf } from '../../storage/ids.ts';
import { tidyName } from '../../storage/kept-files.ts';
import type { Shell } from '../shell/services.ts';
import { corrected } from './corrections.ts';
import {
  type ClassReport,
  type Gradebook,
  gradebookOf,
  type Person,
  peopleIn,
} from './gradebook.ts';
import { reportTitle } from './naming.ts';

type Parts = Pick<Shell, 'games' | 'platform' | 'storage'>;

interface Contents {
  schoolClass: SchoolClass;
  /** Oldest first. */
  reports: ClassReport[];
  /** Reports that cannot be read, and may be this class's. */
  unreadable: number;
}

function identityOf({ key, name, isGuest }: Person): Correction {
  return { name, pupil: isGuest ? null : key };
}

/** Each method reads the store afresh, since another tab may have written. All throw `InputError`. */
export class ClassRecords {
  private readonly classes: Classes;

  constructor(
    private readonly parts: Parts,
    private readonly classId: string,
  ) {
    this.classes = new Classes(parts.platform.store);
  }

  async gradebook(): Promise<{ book: Gradebook; unreadable: number }> {
    const { schoolClass, reports, unreadable } = await this.read();
    return { book: gradebookOf(schoolClass, reports), unreadable };
  }

  async rename(person: Person, typed: string): Promise<void> {
    const name = tidyName(typed);
    await this.refuseName(person, name);
    await this.correct(person, identityOf({ ...person, name }), (pupils) =>
      pupils.map((pupil) => (pupil.id === person.key ? { ...pupil, name } : pupil)),
    );
  }

  /** The row `into` keeps its name, and gains the other's answers. */
  merge(person: Person, into: Person): Promise<void> {
    return this.correct(person, identityOf(into), without(person));
  }

  async enrol(guest: Person): Promise<void> {
    await this.refuseName(guest, guest.name);
    if ((await this.classes.open(this.classId)).pupils.length >= MOST_PUPILS) {
      throw new InputError(
        msg('gradebook.full', 'A class can have {most} pupils.', { most: MOST_PUPILS }),
      );
    }
    const pupil = newPupil(guest.name);
    await this.correct(guest, { name: pupil.name, pupil: pupil.id }, (pupils) => [
      ...pupils,
      pupil,
    ]);
  }

  erase(person: Person): Promise<void> {
    return this.correct(person, null, without(person));
  }

  private async refuseName({ key }: Person, name: string): Promise<void> {
    if (nameKey(name) === '') throw new InputError(msg('kept.noName', 'Type a name.'));
    const { rows } = (await this.gradebook()).book;
    if (rows.some((row) => row.key !== key && nameKey(row.name) === nameKey(name))) {
      throw new InputError(
        msg(
          'gradebook.nameTaken',
          'There is already a row for {name}. If it is the same pupil, use Merge.',
          { name },
        ),
      );
    }
  }

  /** The class's list goes last: if a write fails, the row is still there to try again. */
  private async correct(
    { key }: Person,
    correction: Correction,
    relist: (pupils: Pupil[]) => Pupil[],
  ): Promise<void> {
    const { schoolClass, reports } = await this.read();
    for (const report of reports) {
      const players = peopleIn(schoolClass, report);
      const changes = players.map((player) => (player.key === key ? correction : undefined));
      if (changes.every((change) => change === undefined)) continue;
      await this.save(report.id, corrected(report.marking, report.stored, changes));
    }
    await this.classes.save({ ...schoolClass, pupils: relist(schoolClass.pupils) });
  }

  private save(id: string, report: StoredReport): Promise<void> {
    return this.parts.storage.saveReport(id, report).catch((error) => {
      throw new InputError(
        msg('kept.notSaved', 'Not saved: {cause}.', { cause: errorText(error) }),
      );
    });
  }

  private async read(): Promise<Contents> {
    const schoolClass = await this.classes.open(this.classId);
    const contents: Contents = { schoolClass, reports: [], unreadable: 0 };
    for (const id of (await this.parts.storage.reportIds()).reverse()) {
      try {
        const report = await this.readReport(id);
        if (report) contents.reports.push(report);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        contents.unreadable++;
      }
    }
    return contents;
  }

  /** Nothing if it is another class's, or has no marks. */
  private async readReport(id: string): Promise<ClassReport | undefined> {
    const { storage, games } = this.parts;
    const stored = await storage.report(id);
    if (stored.classId !== this.classId) return undefined;
    const marking = (await games.load(gameOf(id) ?? '')).ui.reports?.marking;
    const title = reportTitle(games, id, stored.file);
    return marking && { id, title, stored, marking, marksheet: marking.marksheet(stored.content) };
  }
}

function without({ key }: Person): (pupils: Pupil[]) => Pupil[] {
  return (pupils) => pupils.filter(({ id }) => id !== key);
}
