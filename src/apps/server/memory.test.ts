import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { words } from '../../../test/support/words.ts';
import { HeapGuard } from './memory.ts';

function heapOf(live, garbage) {
  const heap = { live, garbage, usedShare: () => heap.live + heap.garbage };
  return Object.assign(heap, { collect: vi.fn(() => (heap.garbage = 0)) });
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a full heap refuses, collects rarely, and relents once rooms have closed', () => {
  const heap = heapOf(0.6, 0);
  const memory = new HeapGuard(heap);
  for (const _ of [1, 2])
    expect(() => memory.requireSpare()).toThrow(words('server.shortOfMemory'));
  expect([heap.collect.mock.calls.length, memory.isExhausted]).toEqual([1, false]);
  Object.assign(heap, { live: 0.1, garbage: 0.5 });
  vi.advanceTimersByTime(5000);
  expect(() => memory.requireSpare()).not.toThrow();
});

test("a heap that others have filled has some left for the server's own machine", () => {
  const memory = new HeapGuard(heapOf(0.6, 0));
  expect(() => memory.requireSpare({ isOwnMachine: false })).toThrow(words('server.shortOfMemory'));
  expect(() => memory.requireSpare({ isOwnMachine: true })).not.toThrow();
});

test('garbage never ends a game', () => {
  const heap = heapOf(0.1, 0.8);
  const memory = new HeapGuard(heap);
  expect(memory.isExhausted).toBe(false);
  heap.garbage = 0.8;
  expect(memory.isExhausted).toBe(false);
  Object.assign(heap, { live: 0.8, garbage: 0 });
  vi.advanceTimersByTime(5000);
  expect(memory.isExhausted).toBe(true);
});
