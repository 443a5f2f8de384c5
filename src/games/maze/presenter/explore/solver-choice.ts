import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Session } from '../../../../ui/presenter.ts';
import { LABELS } from '../../rules/labels.ts';
import type { ExploreTypes } from '../../rules/types.ts';
import { SOLVERS } from '../../step-solvers/index.ts';
import type { Solver } from '../../step-solvers/solver.ts';

/** The key stops here, because more panes are too small on most screens. */
const MOST_ADDED = 4;

/** The solvers that the options name. */
export function chosenSolvers(session: Session<ExploreTypes>): Solver[] {
  const { solver, versus } = session.options();
  const ids = new Set([solver, ...versus.split(',')]);
  return [...ids].flatMap((id) => SOLVERS.find((each) => each.id === id) ?? []);
}

export function solverCommands(session: Session<ExploreTypes>, prominent: boolean): Command[] {
  const solvers = chosenSolvers(session);
  const after = SOLVERS.indexOf(solvers[solvers.length - 1]) + 1;
  const next = [...SOLVERS.slice(after), ...SOLVERS].find((each) => !solvers.includes(each));
  const choose = ([first, ...others]: Solver[]): void => {
    session.setOption('solver', first.id);
    session.setOption('versus', others.map(({ id }) => id).join() || 'none');
  };
  const canAdd = next && solvers.length < MOST_ADDED;
  return [
    {
      id: 'solver',
      label: translate(LABELS.solver),
      keys: ['t'],
      run: () => next && choose([...solvers.slice(0, -1), next]),
      disabled: !next,
      prominent,
    },
    {
      id: 'compare',
      label: canAdd ? translate(LABELS.versus) : t('maze.command.alone', 'Alone'),
      keys: ['c'],
      run: () => choose(canAdd ? [...solvers, next] : [solvers[0]]),
      prominent,
    },
  ];
}
