import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import v8 from 'node:v8';
import { messageOf, Refusal } from '@vibe/core/internal';

/** So much stays in memory, so that a small import needs no temporary file. */
const IN_MEMORY_BYTES = 4 * 1024 * 1024;

/** A JSON value that a spool keeps. */
export interface Spooled<Value> {
  /** The size of its JSON in memory. */
  bytes: number;
  /** Returns a new copy of the value. */
  read(): Value;
}

// V8 stores a text as it lies in memory, which for text that is not ASCII is several times as fast as UTF-8.
const encode = (value: unknown): Buffer => v8.serialize(JSON.stringify(value));
const decode = (json: Buffer): unknown => JSON.parse(v8.deserialize(json) as string);

/** Keeps JSON values in a private temporary file until it is closed, so that they take no memory. */
export class Spool {
  #descriptor: number | undefined;
  #inMemory = 0;
  #onDisk = 0;

  put<Value>(value: Value): Spooled<Value> {
    const json = encode(value);
    if (this.#inMemory + json.length > IN_MEMORY_BYTES)
      return new StoredValue(this, this.#append(json), json.length);
    this.#inMemory += json.length;
    return { bytes: json.length, read: () => decode(json) as Value };
  }

  /** The value at a place in the file. */
  valueAt(start: number, bytes: number): unknown {
    if (this.#descriptor === undefined) throw new Error('The spool is closed.');
    const json = Buffer.allocUnsafe(bytes);
    return decode(json.subarray(0, fs.readSync(this.#descriptor, json, 0, bytes, start)));
  }

  close(): void {
    if (this.#descriptor !== undefined) fs.closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  /** Writes bytes at the end of the file, and returns where they start. */
  #append(bytes: Buffer): number {
    try {
      if (this.#descriptor === undefined) {
        const file = path.join(os.tmpdir(), `vibe-import-${randomUUID()}`);
        this.#descriptor = fs.openSync(file, 'wx+', 0o600);
        // The file lives on without a name, so not even a killed process leaves the source's text behind.
        fs.unlinkSync(file);
      }
      fs.appendFileSync(this.#descriptor, bytes);
    } catch (error) {
      throw new Refusal(
        'E_STORE_WRITE',
        `The source's records can't be kept in ${os.tmpdir()} while they are imported: ${messageOf(error)}.`,
        'Make room there, or set TMPDIR to another folder.',
      );
    }
    this.#onDisk += bytes.length;
    return this.#onDisk - bytes.length;
  }
}

class StoredValue<Value> implements Spooled<Value> {
  readonly bytes: number;
  readonly #spool: Spool;
  readonly #start: number;

  constructor(spool: Spool, start: number, bytes: number) {
    this.#spool = spool;
    this.#start = start;
    this.bytes = bytes;
  }

  read(): Value {
    return this.#spool.valueAt(this.#start, this.bytes) as Value;
  }
}
