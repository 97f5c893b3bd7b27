import type { StoreCall } from '../calls/store-call.ts';
import { checkStoredFile } from '../operations/tasks/uploads.ts';
import { additionsOfEntries, additionsOfHistories, type Addition } from './additions.ts';
import type { Batch, Imported } from './importer.ts';

/** An import is saved in parts, so that others get the board in between. Each part reads all links. */
const PARTS = { fewestTasks: 500, most: 20 };

/** Stores those of the attachments that the board lacks, one to a write. */
export async function importFiles(
  files: Iterable<[string, () => Uint8Array]>,
  call: StoreCall,
): Promise<void> {
  for (const [file, read] of files) {
    const bytes = read();
    await checkStoredFile(file, bytes, 'Import it again.');
    await call.write((writer) => writer.putFile(file, bytes));
  }
}

async function saveInParts(additions: Addition[], call: StoreCall): Promise<void> {
  const size = Math.max(PARTS.fewestTasks, Math.ceil(additions.length / PARTS.most));
  const total = additions.length;
  const { name } = await call.actor();
  while (additions.length > 0) {
    const part = additions.splice(0, size);
    await call.write(async (writer) => {
      for (const { id, events } of part)
        await writer.takeIn(
          id,
          events.map((event) => ({ event, text: JSON.stringify(event) })),
          name,
        );
    });
    call.local?.onImport?.('saved', total - additions.length, total);
  }
}

/** Imports what `batch` has and the board lacks. An interrupted import is completed by the next. */
export async function importBatch(batch: Batch, call: StoreCall): Promise<Imported> {
  const { additions, skipped, warnings } = await call.read((view) =>
    batch.format === 'vibe'
      ? additionsOfHistories(view, batch.histories, call)
      : additionsOfEntries(view, batch, call),
  );
  const changed = additions.filter(({ events }) => events.length > 0);
  const imported = changed.filter(({ isNew }) => isNew).length;
  const result: Imported = {
    format: batch.format,
    imported,
    updated: changed.length - imported,
    unchanged: additions.length - changed.length,
    skipped: [...batch.skipped, ...skipped],
    warnings: [...batch.warnings, ...warnings],
    unknownStatuses: [...batch.unknownStatuses],
  };
  if (call.dryRun) return result;
  const attached = changed.flatMap(({ events }) => events.flatMap(({ attach = [] }) => attach));
  const needed = new Set(attached.map(({ file }) => file));
  await importFiles(
    [...batch.files].filter(([file]) => needed.has(file)),
    call,
  );
  await saveInParts(changed, call);
  return result;
}
