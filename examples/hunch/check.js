import { checkConformance, startMatch, verifyReplay } from 'tickcade';
import hunch from './rules.js';

const problems = await checkConformance(hunch, {
  scrambleSecrets(state, random) {
    state.secret = random.between(state.known.low, state.known.high);
  },
});
if (problems.length > 0) throw new Error(problems.join('\n'));
console.log('Hunch conforms.');

const match = await startMatch(hunch, { seed: 'example' });
const [{ won }] = await match.play();
console.log(`The bot ${won ? 'wins' : 'loses'}: ${match.observe(0).guesses.join(', ')}.`);

const verdict = verifyReplay(match.replay(), [hunch]);
console.log(verdict.holds ? 'Its replay holds.' : verdict.reason);
