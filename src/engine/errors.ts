/** Bad input from a person, a file or a peer. Its message is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
