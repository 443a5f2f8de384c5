import type { Point } from '../../../engine/geometry.ts';
import type { RoomMember, Signal } from '../../../runtime/drivers/driver.ts';
import type { Colour } from '../../../ui/palette.ts';
import { shownName } from '../../../ui/player-names.ts';
import type { Session } from '../../../ui/presenter.ts';
import { cellAt, pointOf } from '../rules/grid.ts';
import type { MinesTypes } from '../rules/types.ts';

/** A sweep of the mouse crosses far more cells than the others need to hear of. */
const CURSOR_SPACING_MS = 100;
/** Not cyan, which marks the clues of a hint. */
const COLOURS: Colour[] = ['purple', 'pink', 'green', 'orange', 'blue', 'red'];
const NOBODY: readonly RoomMember[] = [];

export interface OtherCursor {
  cell: number;
  name: string;
  colour: Colour;
}

export class SharedCursors {
  private readonly points = new Map<RoomMember['id'], Point>();
  /** Who was in the room when each sender last got a reply. */
  private readonly answered = new Map<RoomMember['id'], readonly RoomMember[]>();
  private cached: { members: readonly RoomMember[]; cursors: OtherCursor[] } | undefined;
  private lastSent: { members: readonly RoomMember[]; cell: number } | undefined;
  private sinceSentMs = CURSOR_SPACING_MS;

  constructor(private readonly session: Session<MinesTypes>) {}

  /** The same list until a cursor moves or someone comes or goes. */
  get others(): readonly OtherCursor[] {
    const { members } = this;
    if (this.cached?.members !== members) {
      this.cached = { members, cursors: members.flatMap((other) => this.cursorOf(other) ?? []) };
    }
    return this.cached.cursors;
  }

  receive({ from, kind, data }: Signal): void {
    if (kind !== 'cursor') return;
    this.points.set(from, data as Point);
    this.cached = undefined;
    // A newcomer was still loading the game when we first sent ours, so their signal gets a reply.
    const { members } = this;
    if (this.answered.get(from) !== members) this.lastSent = undefined;
    this.answered.set(from, members);
  }

  /** A newcomer has heard nothing yet, so the cursor is also sent when the members change. */
  needsSending(cell: number): boolean {
    const { members } = this;
    if (members.length === 0 || this.session.viewer() === 'spectator') return false;
    return this.lastSent?.cell !== cell || this.lastSent.members !== members;
  }

  advance(ms: number, cell: number): void {
    this.sinceSentMs += ms;
    if (this.sinceSentMs < CURSOR_SPACING_MS || !this.needsSending(cell)) return;
    this.sinceSentMs = 0;
    this.lastSent = { members: this.members, cell };
    this.session.room?.signal('cursor', pointOf(this.session.view(), cell));
  }

  private get members(): readonly RoomMember[] {
    return this.session.room?.others() ?? NOBODY;
  }

  private cursorOf({ id, name, seat, away }: RoomMember): OtherCursor | undefined {
    const view = this.session.view();
    const point = this.points.get(id);
    if (!point || seat === null || away) return undefined;
    if (point.x >= view.width || point.y >= view.height) return undefined;
    return {
      cell: cellAt(view, point),
      name: shownName(name),
      colour: COLOURS[seat % COLOURS.length],
    };
  }
}
