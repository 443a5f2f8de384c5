interface JsonExtent {
  values: number;
  /** Arrays and objects. */
  containers: number;
  depth: number;
}

/** Measures JSON without building it, since a few megabytes of `{},` fill the memory. */
export function jsonExtent(json: string): JsonExtent {
  const extent = { values: 1, containers: 0, depth: 0 };
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += Number(mark === '\\');
    else if (mark === ',') extent.values++;
    else if (mark === '[' || mark === '{') {
      extent.values++;
      extent.containers++;
      extent.depth = Math.max(extent.depth, ++depth);
    } else if (mark === ']' || mark === '}') depth--;
  }
  return extent;
}
