// All that a game's rules need from the engine. The library exports it, so it is supported for good.
export type { Actor } from './actors.ts';
export { InputError } from './errors.ts';
export {
  type Bot,
  type Decision,
  type Emit,
  type Game,
  type GameEvent,
  type GameTypes,
  HOUSE,
  type House,
  type Move,
  type Result,
  type RoomRules,
  type Seat,
  type Viewer,
} from './game.ts';
export type { Job, JobRunner, Threads, Watchdog } from './jobs.ts';
export { type Language, type Message, msg, type Text } from './messages.ts';
export type { OptionsSchema } from './options.ts';
export { Random, type RandomState, randomState, withRandom } from './random.ts';
export { recordReplay } from './record-replay.ts';
export { decodeText } from './text.ts';
