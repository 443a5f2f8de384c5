// A tournament's secret, and what is made from it: each game's seed, and the key of its progress file.
import { createCipheriv, createDecipheriv, createHmac, randomBytes, scryptSync } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** A shorter secret turns up inside other text by chance. */
const SHORTEST_SOUGHT = 8;

export class Secret {
  private readonly key: Buffer;

  constructor(text: string) {
    // Seeds get published, and people choose guessable secrets, so each guess is made slow.
    this.key = scryptSync(text, 'tickcade-tournament-1', 32);
  }

  /** Of the game with this number, from 1. */
  seed(number: number): string {
    return this.hash(`seed/${number}`);
  }

  /** 128 bits that tell nothing of the secret, or of the hash of any other text. */
  hash(text: string): string {
    return this.derive(text).toString('hex', 0, 16);
  }

  encrypt(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.derive('progress'), nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
  }

  /** Gives nothing for a text that was cut short or changed. */
  decrypt(encrypted: string): string | undefined {
    const bytes = Buffer.from(encrypted, 'base64');
    const bodyStart = NONCE_BYTES + TAG_BYTES;
    if (bytes.length < bodyStart) return undefined;
    const cipher = createDecipheriv(
      CIPHER,
      this.derive('progress'),
      bytes.subarray(0, NONCE_BYTES),
    );
    cipher.setAuthTag(bytes.subarray(NONCE_BYTES, bodyStart));
    try {
      return Buffer.concat([cipher.update(bytes.subarray(bodyStart)), cipher.final()]).toString();
    } catch {
      return undefined;
    }
  }

  private derive(purpose: string): Buffer {
    return createHmac('sha256', this.key).update(purpose).digest();
  }
}

/** Takes the secret out of what entries inherit, and out of what `ps` shows of this process. */
export function hideFromEntries(secret: string): void {
  process.title = 'tickcade tournament';
  for (const [name, value = ''] of Object.entries(process.env)) {
    const holdsIt = secret.length < SHORTEST_SOUGHT ? value === secret : value.includes(secret);
    if (holdsIt) delete process.env[name];
  }
}
