import { expect, test, vi } from 'vitest';
import { RoomReport } from './room-report.ts';

test('a slow disk gets the last draft of each match, and none that is outdated', async () => {
  const saved = [];
  const saveReport = async (_id, { source, content }) => saved.push(`${source}: ${content}`);
  const client = { view: 0, lobby: { code: 'ROOM', round: 1, files: [] } };
  const reports = { draft: (view) => ({ stamp: `${view}`, make: () => view }), open: () => ({}) };
  const report = new RoomReport({
    client,
    loaded: { game: { id: 'quiz', options: { fields: [] } }, ui: { reports } },
    services: { storage: { reportIds: async () => [], saveReport } },
  });
  for (const round of [1, 2]) {
    client.lobby.round = round;
    for (client.view = 1; client.view <= 50; client.view++) report.update();
  }
  await vi.waitFor(() => expect(saved).toEqual(['ROOM/1: 50', 'ROOM/2: 50']));
});
