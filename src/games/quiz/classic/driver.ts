import { InputError } from '../../../engine/errors.ts';
import type { GameEvent, Viewer } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import type {
  Driver,
  DriverListener,
  RoomAccess,
  RoomMember,
} from '../../../runtime/drivers/driver.ts';
import type { DuelAction, DuelTypes, DuelView } from '../rules/duel/types.ts';
import { MS_PER_TICK } from '../rules/types.ts';
import { answerLine, type ServerMessage } from './protocol.ts';
import { RemoteDuel } from './remote-duel.ts';

/** A game has at most one turn waiting to be shown, so more than this is no classic server. */
const MOST_WAITING = 100;

/**
 * Plays on a classic server. That server moves on within two seconds of an answer, so a result is
 * kept on show for its reading time, or until this player's own question comes.
 */
export class ClassicDriver implements Driver<DuelTypes> {
  /** The classic protocol carries no signals. */
  readonly room: RoomAccess = { others: () => this.opponents(), signal: () => {} };
  private readonly duel = new RemoteDuel();
  private readonly startedAt = performance.now();
  private readonly waiting: { message: ServerMessage; tick: number }[] = [];
  private ticks = 0;
  private decided = false;
  private ended = false;
  private closingReason: string | undefined;
  private listener: DriverListener<DuelTypes> | undefined;

  constructor(private readonly send: (line: string) => void) {}

  start(listener: DriverListener<DuelTypes>): void {
    this.listener = listener;
    this.report([]);
  }

  receive(message: ServerMessage): void {
    if (this.decided) return;
    this.advance();
    this.decided = message.tipo === 'FIM';
    this.closingReason =
      message.tipo === 'AGUARDE' && message.adeus ? plainLine(message.msg) : undefined;
    this.waiting.push({ message, tick: this.ticks });
    const events = this.catchUp();
    const urgent = message.tipo === 'PERGUNTA' || this.waiting.length > MOST_WAITING;
    while (urgent && this.waiting.length > 0) events.push(...this.moveOn());
    this.report(events);
  }

  /** The predecessor's server tells nobody that an opponent has left: it only hangs up. */
  disconnected(): void {
    const cause =
      this.closingReason ??
      msg('quiz.classic.noCause', 'The server stopped, or the other player left.');
    const text = msg('quiz.classic.closed', 'The connection was closed. {cause}', { cause });
    if (!this.decided) this.listener?.failed(new InputError(text));
  }

  view(): DuelView {
    return this.duel.view;
  }

  viewer(): Viewer {
    return this.view().you ?? 'spectator';
  }

  elapsed(): number {
    return Math.floor(performance.now() - this.startedAt);
  }

  isOver(): boolean {
    return this.view().phase === 'over';
  }

  act(action: DuelAction): void {
    if (
      action.type === 'answer' &&
      action.choice !== undefined &&
      this.duel.choose(action.choice)
    ) {
      this.send(answerLine(action.choice));
    } else if (action.type === 'continue' && this.duel.isShowingResult) {
      this.report(this.moveOn());
    }
  }

  dueIn(): number | undefined {
    return this.isOver() ? undefined : (this.ticks + 1) * MS_PER_TICK - this.elapsed();
  }

  advance(): void {
    const events: GameEvent[] = [];
    while ((this.dueIn() ?? 1) <= 0) {
      this.ticks++;
      this.duel.tick();
      events.push(...this.catchUp());
    }
    this.report(events);
  }

  /** The server's clock cannot be stopped. */
  setPaused(): void {}

  close(): void {
    this.listener = undefined;
  }

  private opponents(): RoomMember[] {
    const { players, you } = this.view();
    const seat = 1 - (you ?? 0);
    return [{ id: seat, seat, name: players[seat].name, bot: false, away: false }];
  }

  private moveOn(): GameEvent[] {
    this.duel.moveOn();
    return this.catchUp();
  }

  private catchUp(): GameEvent[] {
    const events: GameEvent[] = [];
    while (!this.duel.isShowingResult) {
      const next = this.waiting.shift();
      if (!next) break;
      const { message, tick } = next;
      const type = this.duel.apply(message);
      if (type)
        events.push({ type, text: plainLine('msg' in message ? message.msg : message.texto) });
      // A countdown has been running on the server while its message waited here.
      for (let late = tick; late < this.ticks && !this.duel.isShowingResult; late++)
        this.duel.tick();
    }
    return events;
  }

  private report(events: GameEvent[]): void {
    const ending = this.isOver() && !this.ended ? [{ type: 'won', text: 'The game is over.' }] : [];
    this.ended = this.isOver();
    this.listener?.changed([...events, ...ending]);
  }
}
