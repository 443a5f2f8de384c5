const rows: number[][] = [[1]];
const logFactorials = [0];

/** The ways to choose 0, 1, 2… of `count` things. For small counts. */
export function binomials(count: number): number[] {
  while (rows.length <= count) {
    const above = rows[rows.length - 1];
    rows.push([...above.map((ways, at) => ways + (above[at - 1] ?? 0)), 1]);
  }
  return rows[count];
}

export function logBinomial(count: number, chosen: number): number {
  if (chosen < 0 || chosen > count) return Number.NEGATIVE_INFINITY;
  for (let next = logFactorials.length; next <= count; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[count] - logFactorials[chosen] - logFactorials[count - chosen];
}
