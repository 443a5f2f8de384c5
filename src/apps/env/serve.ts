// Runs a session on stdin and stdout, for as long as the program that started it lives.
import { type EnvPlan, Session } from './session.ts';

const LONGEST_REQUEST = 2 ** 20;
const TOO_LONG = JSON.stringify({ error: `A request has at most ${LONGEST_REQUEST} characters.` });
const PARENT_CHECK_MS = 1000;

/** The end of stdin is not enough: a process that the parent forked may still hold the pipe. */
function endWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(0), PARENT_CHECK_MS).unref();
}

export async function serveEnv(plan: EnvPlan): Promise<void> {
  endWithParent();
  const session = await Session.open(plan);
  const reply = async (line: string): Promise<void> => {
    const answer = line.length > LONGEST_REQUEST ? TOO_LONG : await session.answer(line);
    process.stdout.write(`${answer}\n`);
  };
  let unfinished = '';
  for await (const text of process.stdin.setEncoding('utf8')) {
    const lines: string[] = (unfinished + text).split('\n');
    // Enough is kept of an endless line to know that it is too long.
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_REQUEST + 1);
    for (const line of lines) await reply(line);
  }
  if (unfinished) await reply(unfinished);
}
