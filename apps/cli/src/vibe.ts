import { printRefusal } from './output/print.ts';
import { guardStreams } from './output/streams.ts';
import { run } from './program.ts';

guardStreams();
const args = process.argv.slice(2);
const json = args.includes('--json');
run(args, json).catch((error: unknown) => printRefusal(error, json));
