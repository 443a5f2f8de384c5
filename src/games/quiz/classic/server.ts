// What the classic port needs of Quiz.
export type { Bank } from '../formats/format.ts';
export { MAX_BANK_BYTES } from '../limits.ts';
export { readPlayableBank } from '../loading.ts';
export { greeting } from './announcements.ts';
export type { ServerMessage } from './messages.ts';
export { ClassicTable, checkBank } from './table.ts';
