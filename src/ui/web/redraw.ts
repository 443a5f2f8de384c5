import { useEffect, useRef, useState } from 'preact/hooks';

/** A function that renders again at the next animation frame, however often it is called. */
export function useRedraw(): () => void {
  const [, setFrame] = useState(0);
  const request = useRef(0);
  useEffect(() => () => cancelAnimationFrame(request.current), []);
  return () => {
    cancelAnimationFrame(request.current);
    request.current = requestAnimationFrame(setFrame);
  };
}
