const ONLY_ONE_SCREEN = '^src/(ui/(terminal|web)/|games/[^/]+/(terminal|web)[./-])';
/** The one game that an app knows by name: it has a port and a protocol of its own. */
const CLASSIC_QUIZ_PROTOCOL = '^src/games/quiz/classic/(server|client)\\.ts$';

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

export default {
  forbidden: [
    forbid('engine-stands-alone', { path: '^src/engine/' }, { path: '^src/(ui|games|apps)/' }),
    forbid('ui-knows-no-game', { path: '^src/ui/' }, { path: '^src/(games|apps)/' }),
    forbid('games-know-no-app', { path: '^src/games/' }, { path: '^src/apps/' }),
    forbid(
      'games-are-strangers',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'apps-use-the-lists',
      { path: '^src/apps/' },
      { path: '^src/games/[^/]+/', pathNot: CLASSIC_QUIZ_PROTOCOL },
    ),
    forbid(
      'node-only-in-apps',
      { path: '^src/(engine|ui|games|apps/web)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'rules-need-only-the-engine',
      { path: '^src/games/rules\\.ts$' },
      { path: '^src/ui/', reachable: true },
    ),
    forbid(
      'presenters-suit-both-screens',
      { path: '^src/games/catalog\\.ts$' },
      { path: ONLY_ONE_SCREEN, reachable: true },
    ),
    forbid(
      'node-loads-no-dom-code',
      { path: '^src/apps/cli/main\\.ts$' },
      { path: '^src/ui/web/|\\.tsx$', reachable: true },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-orphans', { orphan: true }, {}),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(test|fixture)\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
