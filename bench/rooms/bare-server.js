// The peer: bare `ws` sends frames of the recorded sizes at the recorded times, and computes nothing.
import { WebSocketServer } from 'ws';

const filler = Buffer.alloc(65_536);
const answerFiller = Buffer.alloc(65_536, 1);
const sockets = [];
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });

server.on('listening', () => console.log(`ws://127.0.0.1:${server.address().port}`));
server.on('connection', (socket, request) => {
  sockets[Number(request.url.slice(1))] = socket;
  // An action names the size of its answer.
  socket.on('message', (action) => socket.send(answerFiller.subarray(0, action.readUInt16BE())));
});

/** `script` holds a time, a client and a size for each frame, in order of time. */
process.on('message', (script) => {
  const began = performance.now();
  let next = 0;
  const sendDue = () => {
    const now = performance.now() - began;
    for (; script[next] <= now; next += 3) {
      sockets[script[next + 1]].send(filler.subarray(0, script[next + 2]));
    }
    if (next < script.length) setTimeout(sendDue, script[next] - now);
  };
  sendDue();
});
