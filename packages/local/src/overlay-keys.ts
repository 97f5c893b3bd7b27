import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { randomId } from '@vibe/board/internal';
import { parseOrigin, quote, Refusal } from '@vibe/core/internal';
import type { LocalBoard } from './open.ts';
import { readWithin, writing } from './text-file.ts';

/** A key as it is listed. */
export interface KeyListing {
  id: string;
  origin: string;
  createdAt: string;
}

const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/** The keys that give one origin each the overlay's right. They stay on this machine, and only as hashes. */
export class OverlayKeys {
  readonly #board: LocalBoard;
  readonly #file: string;

  constructor(board: LocalBoard) {
    this.#board = board;
    this.#file = path.join(board.location.dir, 'local/overlay-keys.tsv');
  }

  list(): KeyListing[] {
    return this.#read().map(({ id, origin, createdAt }) => ({ id, origin, createdAt }));
  }

  admits(origin: string, key: string): boolean {
    return this.#read().some((one) => one.origin === origin && one.hash === hashOf(key));
  }

  /** Makes a key. This is the only time that it can be seen. */
  create(typed: string): KeyListing & { key: string } {
    const origin = parseOrigin(typed);
    const [key, listing] = [
      randomBytes(24).toString('base64url'),
      { id: randomId(8), origin, createdAt: new Date().toISOString() },
    ];
    this.#append(listing.id, origin, listing.createdAt, hashOf(key));
    return { ...listing, key };
  }

  revoke(id: string): void {
    if (this.#read().some((one) => one.id === id)) return this.#append(id);
    throw new Refusal(
      'E_NOT_FOUND',
      `There is no key ${quote(id)}.`,
      'The keys are listed at /inject.',
    );
  }

  /** A line with just an id revokes it. Appending lets two servers share the file with no lock. */
  #append(...fields: string[]): void {
    this.#read();
    this.#board.store.makeLocal();
    writing(this.#file, () =>
      fs.appendFileSync(this.#file, `\n${fields.join('\t')}\n`, { mode: 0o600 }),
    );
  }

  #read(): (KeyListing & { hash: string })[] {
    const lines = (readWithin(this.#board.location.dir, this.#file) ?? '')
      .split(/\r?\n/)
      .map((line) => line.split('\t'));
    const revoked = new Set(lines.filter((fields) => fields.length === 1).flat());
    return lines.flatMap(([id = '', origin = '', createdAt = '', hash]) =>
      hash && !revoked.has(id) ? { id, origin, createdAt, hash } : [],
    );
  }
}
