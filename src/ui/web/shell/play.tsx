// Draws all that stands around a board: the header, the message line and the buttons.

import type { FunctionComponent, VNode } from 'preact';
import { hintsOf, type KeyHint } from '../../commands.ts';
import { t, translate } from '../../language.ts';
import type { RunningGame } from '../../shell/running-game.ts';
import type { BoardProps } from '../board.ts';
import { useBoardSize } from '../board-size.ts';
import { Celebration } from './celebration.tsx';
import { Facts, inColour } from './parts.tsx';

function MenuIcon(): VNode {
  return (
    <svg class="icon" viewBox="0 0 22 22" aria-hidden="true">
      <path d="M2 4h18M2 11h18M2 18h18" />
    </svg>
  );
}

function CommandButton({ hint, running }: { hint: KeyHint; running: RunningGame }): VNode {
  const { keys, label, command } = hint;
  const key = keys && <kbd aria-hidden={Boolean(command)}>{keys}</kbd>;
  if (!command) {
    return (
      <span class="hint">
        {label} {key}
      </span>
    );
  }
  const run = (): void => running.run(command.id);
  return (
    <button
      type="button"
      class={`button command-${command.id}${command.primary ? ' primary' : ''}`}
      disabled={command.disabled}
      onClick={run}
    >
      {command.id === 'menu' && <MenuIcon />}
      <span class="label">{label}</span>
      {key}
    </button>
  );
}

function SeekBar({ running }: { running: RunningGame }): VNode | null {
  const seekBar = running.context.seekBar?.();
  if (!seekBar) return null;
  return (
    <div class="seek-bar">
      <input
        type="range"
        aria-label={t('replay.position', 'Position')}
        aria-valuetext={seekBar.label}
        max={1}
        step="any"
        value={seekBar.share}
        onInput={(event) => running.seek(event.currentTarget.valueAsNumber)}
      />
      <span>{seekBar.label}</span>
    </div>
  );
}

interface PlayProps {
  running: RunningGame;
  Board: FunctionComponent<BoardProps>;
}

export function Play({ running, Board }: PlayProps): VNode {
  const { card } = running.loaded;
  const commands = running.commands();
  const message = running.message();
  const noRecord = running.context.noRecord?.();
  const buttons = (hints: KeyHint[]): VNode[] =>
    hints.map((hint) => (
      <CommandButton key={hint.command?.id ?? hint.label} hint={hint} running={running} />
    ));
  return (
    <div class={running.isBoardHidden ? 'play board-hidden' : 'play'}>
      <header style={{ '--game': `var(--${card.colour})` }}>
        <h1>{translate(card.title)}</h1>
        <Facts kind="status" items={running.presenter.status()} />
        <nav aria-label={t('play.navigation', 'Game')}>
          {buttons(hintsOf(commands.filter(({ id }) => id === 'menu' || id === 'help')))}
        </nav>
        <p class="no-record" aria-live="polite">
          {noRecord && `${noRecord.label} (${noRecord.value})`}
        </p>
      </header>
      <main class="board" ref={useBoardSize()}>
        <Board
          scene={running.presenter.scene()}
          point={(pointer) => running.point(pointer)}
          run={(id) => running.run(id)}
        />
      </main>
      <footer>
        <p class="message" role="status" style={inColour(message?.colour)}>
          {message && <span>{message.text}</span>}
        </p>
        <SeekBar running={running} />
        <div class="commands">
          {buttons(hintsOf(commands.filter((c) => c.prominent && !c.onBoard)))}
        </div>
      </footer>
      {running.driver.isOver() && <Celebration running={running} />}
    </div>
  );
}
