// Writes the pages in docs/reference from the code. tests/docs.test.ts fails while they differ.
import fs from 'node:fs';
import path from 'node:path';
import { referencePages } from './reference/pages.ts';

for (const [file, text] of Object.entries(referencePages()))
  fs.writeFileSync(path.join(import.meta.dirname, '..', file), text);
