import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, in characters that are safe in a URL. */
export const newSecret = (): string => randomBytes(32).toString('base64url');

/** The hash that a secret is stored and looked up by. A random secret needs no salt and no slow hash. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
