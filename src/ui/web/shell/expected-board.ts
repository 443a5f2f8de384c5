/** About what play.css leaves a board of a window, for use before there is one to measure. */
export function expectedBoard(width: number, height: number): { width: number; height: number } {
  const isPhoneOnItsSide = height <= 480 && width >= 560;
  if (isPhoneOnItsSide) return { width: width - 164, height };
  return { width, height: height - (width <= 720 ? 100 : 112) };
}
