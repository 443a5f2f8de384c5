// The package's entry point. Whatever is exported here is supported for good.
// See docs/reference/library.md.
export * from '../../engine/authoring.ts';
export { type ConformanceOptions, checkConformance } from './conformance.ts';
export { appman, bomb, locks, maze, mines, quiz } from './games.ts';
export { startMatch } from './match.ts';
export type { ActionOf, Match, MatchOptions, PlayOptions, Strategy, ViewOf } from './types.ts';
export { type Verdict, verifyReplay } from './verify.ts';
