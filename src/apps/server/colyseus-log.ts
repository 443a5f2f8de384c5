import { setLogger } from '@colyseus/core/Logger';

/** Colyseus logs every malformed frame, which would flood a log or spoil a host's screen. */
export function silenceColyseus(): void {
  const ignore = (): void => {};
  const silent = { debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore };
  setLogger(process.env.TICKCADE_DEBUG ? console : silent);
}
