import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { storeContract } from '../../board/testing/store-contract.ts';
import { FileStore } from './internal.ts';

storeContract((onFinished) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-store-'));
  onFinished(() => fs.rmSync(folder, { recursive: true }));
  return () => new FileStore(path.join(folder, '.vibe'));
});
