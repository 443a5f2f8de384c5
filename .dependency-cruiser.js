// The import rules of docs/architecture.md. They cover type imports too.

/** From the top down. A floor imports only from itself and those below it. */
const FLOORS = ['apps', 'platform', 'games', 'ui', 'rooms', 'storage', 'runtime', 'engine'];
const ONE_SCREEN = '^src/(ui|games/[^/]+)/(terminal|web)/';
/** Apps name a game's files only for the library, and for the classic quiz port's own protocol. */
const GAME_ENTRY_POINTS = '^src/games/([^/]+/library|quiz/classic/[^/]+)\\.ts$';

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

const floorRules = FLOORS.slice(1).map((floor, index) =>
  forbid(
    `${floor}-imports-only-downwards`,
    { path: `^src/${floor}/` },
    { path: `^src/(${FLOORS.slice(0, index + 1).join('|')})/` },
  ),
);

export default {
  forbidden: [
    ...floorRules,
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-orphans', { orphan: true }, {}),
    forbid(
      'games-do-not-import-each-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'locks-needs-only-the-public-api',
      { path: '^src/games/locks/' },
      { pathNot: '^src/(games/locks/|(engine|ui)/authoring\\.ts$)' },
    ),
    forbid('platforms-know-no-game', { path: '^src/platform/' }, { path: '^src/games/' }),
    forbid(
      'apps-use-manifests',
      { path: '^src/apps/', pathNot: '^src/apps/library/' },
      { path: '^src/games/[^/]+/', pathNot: GAME_ENTRY_POINTS },
    ),
    forbid(
      'node-only-in-apps-and-its-platform',
      { path: '^src/(games|ui|rooms|storage|runtime|engine|apps/web|platform/browser)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('rooms-know-no-transport', { path: '^src/rooms/' }, { path: '@colyseus|/ws/|ioredis' }),
    forbid(
      'rules-need-only-the-engine',
      { path: '^src/games/[^/]+/rules/game\\.ts$' },
      { path: '^src/(ui|rooms|storage|runtime)/', reachable: true },
    ),
    forbid(
      'presenters-suit-both-screens',
      // Locks has only `tickcade/ui`, which is one module for both screens.
      { path: '^src/games/[^/]+/presenter/index\\.ts$', pathNot: '^src/games/locks/' },
      { path: ONE_SCREEN, reachable: true },
    ),
    forbid(
      'terminal-painters-need-no-dom',
      { path: '^src/(ui|games/[^/]+)/terminal/' },
      { path: '^src/(ui|games/[^/]+)/web/|\\.tsx$' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(test|fixture)\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
