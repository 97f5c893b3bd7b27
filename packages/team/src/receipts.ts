import { createHash } from 'node:crypto';
import { parseEvents, Refusal, type TaskEvent } from '@vibe/core/internal';
import type { SqlStore, SqlWriter } from '@vibe/store-sql';
import { queueSending } from './chat/letters.ts';
import { dropOutdatedAccepts } from './queue/accepts.ts';
import type { TeamRequest } from './request.ts';

/** How long a client may go on sending a write again. */
const KEPT_MS = 60 * 60 * 1000;

/** The name of a note about some text that may be long. */
export const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

/** A clone's runner states its own records, and an event that no copy could read must not be kept. */
function checkReadable(events: readonly TaskEvent[]): void {
  const [bad] = events.flatMap((event) => parseEvents(JSON.stringify(event)).bad);
  if (bad)
    throw new Refusal(
      'E_USAGE',
      `That makes no valid event: ${bad.why}.`,
      'Use the same version of Vibe as the server.',
    );
}

/** The writer, refusing unreadable events, and adding the others to `appended`. */
function strict(writer: SqlWriter, appended: TaskEvent[]): SqlWriter {
  const append = writer.append.bind(writer);
  writer.append = (id, events) => {
    checkReadable(events);
    for (const event of events) appended.push(event);
    return append(id, events);
  };
  return writer;
}

/**
 * The store for one request. With `request`, which tells it from all others, each write leaves a
 * receipt in its own transaction, and a request that comes again is answered from those.
 */
export function storeFor(store: SqlStore, request: string | undefined): TeamRequest['store'] {
  let writes = 0;
  return {
    read: (body) => store.read(body),
    write<T>(body: (writer: SqlWriter) => Promise<T>, options?: { dryRun?: boolean }): Promise<T> {
      const key = request && hashOf(`${(writes += 1)} ${request}`);
      return store.write(async (writer) => {
        const receipt = key && (await writer.note<{ result: T }>('receipt', key));
        if (receipt) return receipt.result;
        const appended: TaskEvent[] = [];
        const result = await body(strict(writer, appended));
        if (appended.some(({ type, move }) => move?.from === 'review' || type === 'deleted'))
          await dropOutdatedAccepts(writer);
        if ([...writer.written.values()].some(({ status }) => status === 'waiting'))
          await queueSending(writer);
        if (key && writer.wrote)
          await writer.putNote('receipt', key, { result }, Date.now() + KEPT_MS);
        return result;
      }, options);
    },
    watch: (onChange) => store.watch(onChange),
    announce: () => store.announce(),
    repair: () => store.repair(),
    close: () => store.close(),
  };
}
