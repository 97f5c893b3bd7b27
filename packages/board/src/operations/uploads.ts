import {
  checkAttachmentName,
  checkAttachmentSize,
  extensionOf,
  Refusal,
  type Attachment,
} from '@vibe/core';
import * as z from 'zod/mini';
import type { StoreWriter } from '../store.ts';
import { required } from './inputs.ts';

/** A file as it arrives in JSON. */
export const uploadShape = {
  filename: required('A name with no folder. It replaces an attachment of that name'),
  contentB64: required('The bytes in base 64, up to 50 MiB'),
};

/** The schema of {@link uploadShape}. */
export const upload = z.strictObject(uploadShape);

/** A file that is ready to store. */
export interface Upload {
  attachment: Attachment;
  bytes: Uint8Array;
}

/** Decodes a file and names it by its content. */
export async function decodeUpload(given: z.infer<typeof upload>): Promise<Upload> {
  const name = given.filename;
  checkAttachmentName(name);
  const encoded = given.contentB64.replace(/\s/g, '');
  checkAttachmentSize(name, Buffer.byteLength(encoded, 'base64'));
  // Node skips what is not base 64, which would store a mangled file without a word.
  if (/[^\w+/=-]|=[^=]/.test(encoded) || encoded.length % 4 === 1) {
    const remedy = "Give contentB64 the file's bytes in base 64, with no data: prefix.";
    throw new Refusal('E_USAGE', `The content of ${name} is not base 64.`, remedy);
  }
  const bytes = Buffer.from(encoded, 'base64');
  // Web Crypto would copy the bytes first. The module is slow to load, and few commands need it.
  const hash = (await import('node:crypto')).createHash('sha256').update(bytes).digest('hex');
  return { bytes, attachment: { name, size: bytes.length, file: `${hash}.${extensionOf(name)}` } };
}

/** Stores the files of a write, and gives what its event is to say of them. */
export async function storeAll(writer: StoreWriter, uploads: Upload[]): Promise<Attachment[]> {
  for (const { attachment, bytes } of uploads) await writer.putFile(attachment.file, bytes);
  return uploads.map(({ attachment }) => attachment);
}
