import { printRefusal } from './output/print.ts';
import { guardStreams } from './output/streams.ts';
import { run } from './program.ts';

guardStreams();
const args = process.argv.slice(2);
const json = args.includes('--json');
const running =
  process.platform === 'win32'
    ? import('./windows.ts')
        .then((windows) => windows.waitForOpenFiles())
        .then(() => run(args, json))
    : run(args, json);
running.catch((error: unknown) => printRefusal(error, json));
