// What the classic port needs of Quiz.
export type { Bank } from '../formats/format.ts';
export { readPlayableBank } from '../formats/load.ts';
export { MAX_BANK_BYTES } from '../questions/question.ts';
export { greeting } from './announcements.ts';
export { checkBank, type DuelListener, HostedDuel } from './hosted-duel.ts';
export type { ServerMessage } from './protocol.ts';
