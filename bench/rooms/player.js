const THINK_MS = 1000;

function minesMove({ clues, marks, width }) {
  const covered = [...clues.keys()].filter((cell) => clues[cell] === null && !marks[cell]);
  const cell = covered[Math.floor(Math.random() * covered.length)];
  return {
    type: Math.random() < 0.7 ? 'open' : 'flag',
    x: cell % width,
    y: Math.floor(cell / width),
  };
}

function quizMove({ phase, active, you }) {
  if (active !== you) return undefined;
  return { question: { type: 'answer', choice: 0 }, reveal: { type: 'continue' } }[phase];
}

/** Acts once a second if it can, and records every frame for the peer to carry again. */
export class Player {
  sent = 0;
  refused = 0;
  latencies = [];
  /** Frames that answer no action of ours: `{ at, size }`. */
  frames = [];
  /** `{ at, size, answerSize }` */
  actions = [];

  constructor(client) {
    this.client = client;
    client.subscribe({ refused: () => this.refused++ });
  }

  start(began) {
    this.record(() => performance.now() - began);
    const turn = () => {
      this.timer = setTimeout(turn, THINK_MS);
      this.move();
    };
    this.timer = setTimeout(turn, Math.random() * THINK_MS);
  }

  stop() {
    clearTimeout(this.timer);
  }

  move() {
    const { client } = this;
    if (client.lobby.phase !== 'playing' || client.unconfirmed.length > 0) return;
    const action = (client.lobby.game === 'mines' ? minesMove : quizMove)(client.view);
    if (!action) return;
    this.sent++;
    client.act(action);
  }

  record(now) {
    const { client } = this;
    const { connection } = client.socket;
    const [send, receive] = [connection.send.bind(connection), connection.events.onmessage];
    let open;
    connection.send = (bytes) => {
      if (client.unconfirmed.length > 0) open ??= { at: now(), size: bytes.length };
      send(bytes);
    };
    connection.events.onmessage = (event) => {
      receive(event);
      const size = event.data.byteLength;
      if (!open || client.unconfirmed.length > 0) {
        this.frames.push({ at: now(), size });
        return;
      }
      this.latencies.push(now() - open.at);
      this.actions.push({ ...open, answerSize: size });
      open = undefined;
    };
  }
}
