// A class's gradebook: the table of marks, and the way to each pupil, each game and a review quiz.

import type { Text } from '../../../engine/messages.ts';
import { writeWorkbook } from '../../../engine/workbook.ts';
import { timeOf } from '../../../storage/ids.ts';
import { sortableDay } from '../../../storage/time-text.ts';
import { ClassRecords } from '../../gradebook/class-records.ts';
import type { Gradebook, Row } from '../../gradebook/gradebook.ts';
import { downloadName } from '../../gradebook/naming.ts';
import { WORKBOOK } from '../../gradebook/wording.ts';
import { gradebookSheets } from '../../gradebook/workbooks.ts';
import { t, translate } from '../../language.ts';
import type { Shell } from '../../shell/services.ts';
import type { Table } from '../../widgets/figures.ts';
import { type ButtonItem, backButton, button, type Menu, type Page } from '../../widgets/menu.ts';
import { openStoredReport } from '../reports.ts';
import { oneAtATime } from '../waiting.ts';
import { type Arrangement, marksTable } from './marks-table.ts';
import { pupilPage } from './pupil-page.ts';
import { makeReview } from './review.ts';

type Marked = Awaited<ReturnType<ClassRecords['gradebook']>>;

/** Not the menu's `problem`, which would hide every notice. */
function introduction({ book, unreadable }: Marked): string {
  if (unreadable > 0) {
    return t(
      'gradebook.unreadable',
      '{unreadable, plural, one {# report} other {# reports}} cannot be read. Marks may be missing, and corrections are not applied there.',
      { unreadable },
    );
  }
  return book.games.length > 0
    ? t(
        'gradebook.key',
        'Right answers out of those asked. A dash means absent, a star partly absent.',
      )
    : t('gradebook.empty', 'No marks yet. Each game that you host for this class adds a column.');
}

class GradebookPage {
  page: Page = () => this.menu();
  private arrangement: Arrangement = { byTopic: false, lowestFirst: false };
  /** Kept from frame to frame, since it may have thousands of cells. */
  private table: Table;
  private readonly once = oneAtATime();

  constructor(
    private readonly shell: Shell,
    private readonly records: ClassRecords,
    private marked: Marked,
  ) {
    this.table = this.makeTable();
  }

  private get book(): Gradebook {
    return this.marked.book;
  }

  private menu(): Menu {
    const { book } = this;
    const hasGames = book.games.length > 0;
    return {
      layout: 'page',
      title: t('gradebook.title', '{name}: gradebook', { name: book.schoolClass.name }),
      text: introduction(this.marked),
      table: this.table,
      items: [
        ...(hasGames ? [...this.viewButtons(), ...this.fileButtons()] : []),
        backButton(this.shell.nav),
      ],
    };
  }

  private viewButtons(): ButtonItem[] {
    const { byTopic, lowestFirst } = this.arrangement;
    const columns = byTopic ? t('gradebook.byGame', 'By game') : t('gradebook.byTopic', 'By topic');
    const order = lowestFirst
      ? t('gradebook.listOrder', 'List order')
      : t('gradebook.lowestFirst', 'Lowest first');
    return [
      button(columns, () => this.arrange({ byTopic: !byTopic }), { key: 't' }),
      button(order, () => this.arrange({ lowestFirst: !lowestFirst }), { key: 'o' }),
    ];
  }

  private fileButtons(): ButtonItem[] {
    const review = (): Promise<void> => this.once(() => makeReview(this.shell, this.book));
    return [
      button(t('gradebook.review', 'Review quiz'), review, {
        help: t(
          'gradebook.review.help',
          'Keeps the questions that the class missed most as a new bank',
        ),
      }),
      button(translate(WORKBOOK), () => this.once(() => this.download()), {
        key: 'x',
        help: t('gradebook.workbook.help', 'Every mark and every answer, as an xlsx file'),
      }),
    ];
  }

  private arrange(changes: Partial<Arrangement>): void {
    this.arrangement = { ...this.arrangement, ...changes };
    this.table = this.makeTable();
    // A new page starts at the top of the table.
    this.page = () => this.menu();
    this.shell.nav.showPage(this.shell.nav.path, this.page);
  }

  private makeTable(): Table {
    return marksTable(this.book, this.arrangement, {
      row: (row) => this.openRow(row),
      game: ({ id }) => openStoredReport(this.shell, id),
    });
  }

  private openRow(row: Row): void {
    const { shell, records, book } = this;
    const change = (make: () => Promise<void>, done: Text): Promise<void> =>
      this.once(() => this.change(make, done));
    shell.nav.open(pupilPage({ services: shell, records, book, change }, row));
  }

  private async change(make: () => Promise<void>, done: Text): Promise<void> {
    const { nav } = this.shell;
    const { path } = nav;
    await make();
    this.marked = await this.records.gradebook();
    this.table = this.makeTable();
    if (nav.path === path) nav.showPage(path, this.page);
    nav.notify(done);
  }

  private async download(): Promise<void> {
    const { schoolClass, games } = this.book;
    const day = sortableDay(timeOf(games[games.length - 1].id));
    const name = t('gradebook.file', '{name} gradebook {day}', { name: schoolClass.name, day });
    this.shell.nav.download(
      downloadName(name, '.xlsx'),
      await writeWorkbook(gradebookSheets(this.book)),
    );
  }
}

export async function gradebookPage(shell: Shell, classId: string): Promise<Page> {
  const records = new ClassRecords(shell, classId);
  return new GradebookPage(shell, records, await records.gradebook()).page;
}
