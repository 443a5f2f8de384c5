/**
 * Takes a flag and its values out of the arguments, wherever it stands. This is for those that are
 * needed before the commands can be made.
 */
export function takeFlag(
  flag: string,
  given: readonly string[],
): { values: string[]; args: string[] } {
  const args: string[] = [];
  const values: string[] = [];
  const words = given.values();
  for (const word of words) {
    if (word === flag) values.push(words.next().value ?? '');
    else if (word.startsWith(`${flag}=`)) values.push(word.slice(flag.length + 1));
    else args.push(word);
  }
  return { values, args };
}
