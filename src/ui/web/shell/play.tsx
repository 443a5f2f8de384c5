import type { FunctionComponent, VNode } from 'preact';
import { hintsOf, type KeyHint } from '../../commands.ts';
import { translate } from '../../language.ts';
import type { RunningGame } from '../../shell/session.ts';
import type { BoardProps } from '../board.ts';
import { Facts, inColour } from './facts.tsx';

function CommandButton({ hint, session }: { hint: KeyHint; session: RunningGame }): VNode {
  const { keys, label, command } = hint;
  const key = keys && <kbd aria-hidden={Boolean(command)}>{keys}</kbd>;
  if (!command) {
    return (
      <span class="hint">
        {label} {key}
      </span>
    );
  }
  const run = (): void => session.run(command.id);
  return (
    <button type="button" class="button" disabled={command.disabled} onClick={run}>
      {label}
      {key}
    </button>
  );
}

function Scrubber({ session }: { session: RunningGame }): VNode | null {
  const transport = session.occasion.transport?.();
  if (!transport) return null;
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={transport.label}
        max={1}
        step="any"
        value={transport.share}
        onInput={(event) => session.scrub(event.currentTarget.valueAsNumber)}
      />
      <span>{transport.label}</span>
    </div>
  );
}

interface PlayProps {
  session: RunningGame;
  Board: FunctionComponent<BoardProps>;
}

export function Play({ session, Board }: PlayProps): VNode {
  const { card } = session.cabinet;
  const commands = session.commands();
  const message = session.message();
  const buttons = (hints: KeyHint[]): VNode[] =>
    hints.map((hint) => (
      <CommandButton key={hint.command?.id ?? hint.label} hint={hint} session={session} />
    ));
  return (
    <div class="play">
      <header>
        <h1 style={inColour(card.colour)}>{translate(card.title)}</h1>
        <Facts kind="status" items={session.presenter.status()} />
        <nav aria-label="Game">
          {buttons(hintsOf(commands.filter(({ id }) => id === 'menu' || id === 'help')))}
        </nav>
      </header>
      <main class="board">
        <Board
          scene={session.presenter.scene()}
          point={(pointer) => session.point(pointer)}
          run={(id) => session.run(id)}
        />
      </main>
      <footer>
        <p class="message" role="status" style={inColour(message?.colour)}>
          {message?.text}
        </p>
        <Scrubber session={session} />
        <div class="commands">{buttons(hintsOf(commands.filter((c) => c.prominent)))}</div>
      </footer>
    </div>
  );
}
