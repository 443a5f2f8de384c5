/** Work that may still be done, in steps, so that results do not depend on the machine. */
export interface Budget {
  steps: number;
}
