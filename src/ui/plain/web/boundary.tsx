import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { GameFault } from '../../../engine/errors.ts';
import { causeOf, faultText } from '../../../runtime/outside/faults.ts';
import type { Board, BoardProps } from '../../web/board.ts';

/** Reports what an outside board, or any component within it, throws as a fault of its module. */
export function withBoundary(Inner: Board, source: string): Board {
  return function Boundary(props: BoardProps): VNode {
    const [failure] = useErrorBoundary((cause) => {
      reportError(new GameFault(faultText(source, 'web', causeOf(cause)), { cause }));
    });
    return failure ? <div /> : <Inner {...props} />;
  };
}
