import { LIMITS, type Drawing, type DrawRequest } from './drawing.ts';

const TIMEOUT_MS = 10_000;

let worker: Worker | undefined;
// One at a time, so that the diagram which overruns is the one that is blamed.
let queue: Promise<unknown> = Promise.resolve();

function drawInWorker(request: DrawRequest): Promise<Drawing> {
  const activeWorker = (worker ??= new Worker(new URL('./worker.ts', import.meta.url)));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const terminate = (): void => {
    activeWorker.terminate();
    worker = undefined;
  };
  return new Promise<Drawing>((resolve, reject) => {
    const onTimeout = (): void => {
      terminate();
      resolve({ fault: 'slow' });
    };
    // The clock starts once the library has come, which on a phone may take a while.
    activeWorker.onmessage = ({ data }: MessageEvent<Drawing | 'begun'>) => {
      if (data === 'begun') timer = setTimeout(onTimeout, TIMEOUT_MS);
      else resolve(data);
    };
    activeWorker.onerror = (event) => {
      event.preventDefault();
      terminate();
      reject(new Error(event.message));
    };
    activeWorker.postMessage(request);
  }).finally(() => clearTimeout(timer));
}

/**
 * Draws a Mermaid diagram, fetching the library on first use. Rejects only if the library fails to
 * load.
 */
export function draw(request: DrawRequest): Promise<Drawing> {
  if (request.source.length > LIMITS.characters) return Promise.resolve({ fault: 'large' });
  const drawn = queue.then(() => drawInWorker(request));
  queue = drawn.catch(() => undefined);
  return drawn;
}
