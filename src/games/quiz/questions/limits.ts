export const MIN_CHOICES = 2;
export const MAX_CHOICES = 8;
export const MAX_SECONDS = 600;
export const MAX_BANK_BYTES = 32 * 1024 * 1024;

/** In characters. */
export const MAX_LENGTH = { name: 16, text: 2000, choice: 500, explanation: 2000, topic: 100 };
