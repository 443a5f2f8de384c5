import type { Text } from '../../engine/messages.ts';
import type { Journal } from '../journal/journal.ts';
import type { RoomConfig } from './config.ts';
import type { MemberList } from './members.ts';
import type { RoomMatch } from './room-match.ts';

/** A `Room` as its own parts know it. They cannot import the class, which imports them. */
export type RoomParts = Readonly<{
  code: string;
  config: RoomConfig;
  journal: Journal;
  members: MemberList;
  match: RoomMatch | undefined;
  round: number;
  isPlaying: boolean;
  isKept: boolean;
  isClosed: boolean;
  guestsMayHost: boolean;
  membersChanged(): void;
  finish(): void;
  close(reason: Text): void;
  guarded(work: () => void): void;
}>;
