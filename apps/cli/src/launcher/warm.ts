// Runs one command of the bundle beside it, and saves all that has been compiled by then.
import fs from 'node:fs';
import { cacheIn, load } from './load.ts';

const script = load(import.meta.dirname);
process.on('exit', () => fs.writeFileSync(cacheIn(import.meta.dirname), script.createCachedData()));
