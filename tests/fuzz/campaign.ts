// Runs cases in a process of their own, and names the one that hangs or kills it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

const NODE = ['--conditions=@vibe/source', '--import=tsx', '--max-old-space-size=1024'];

/** A child that is started again whenever it has died. `module` exports its `READERS`. */
export class Campaign {
  #dir = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-fuzz-'));
  #options;
  #live;

  constructor({ module = './readers/index.ts', hangMs = 60_000, timed = false } = {}) {
    this.#options = { module, hangMs, timed };
  }

  async #start() {
    const script = path.join(import.meta.dirname, 'child.ts');
    const child = spawn(process.execPath, [...NODE, script, this.#options.module], {
      cwd: import.meta.dirname,
      env: { ...process.env, TMPDIR: this.#dir },
      stdio: ['ignore', 'inherit', 'inherit', 'pipe', 'ipc'],
    });
    const lines = createInterface(child.stdio[3])[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await lines.next()).value ?? 'null');
    const [ended, { readers } = {}] = [once(child, 'exit'), (await next()) ?? undefined];
    if (!readers) throw new Error('The readers could not be loaded.');
    return { child, next, ended, readers };
  }

  /** The names of the readers. */
  async readers() {
    return (this.#live ??= await this.#start()).readers;
  }

  async #try(job) {
    const { child, next, ended } = (this.#live ??= await this.#start());
    const { hangMs, timed } = this.#options;
    const watchdog = setTimeout(() => child.kill('SIGKILL'), hangMs);
    child.send({ ...job, timed });
    let news = await next();
    const input = news?.input;
    if (input) news = await next();
    clearTimeout(watchdog);
    if (news && !child.killed) return { input, ...news };
    this.#live = undefined;
    const [code, signal] = await ended;
    const why = child.killed ? `It hung for ${hangMs / 1000} s` : `It died (${signal ?? code})`;
    return { input, why };
  }

  /** Tries seeds from `seed` on: so many mutations, and so many floods. Gives the counts and the failures. */
  async run(reader, { seed, mutations = 0, floods = 0 }, onFailure = () => {}) {
    const tally = { reader, mutations, floods, accepted: 0, refused: 0, failures: [] };
    for (const [kind, count] of Object.entries({ mutations, floods })) {
      for (let at = seed; at < seed + count; at += 1) {
        const job = { reader, seed: at, floods: kind === 'floods' };
        const { accepted, input, why } = await this.#try(job);
        if (!why) tally[accepted ? 'accepted' : 'refused'] += 1;
        else {
          const again = `pnpm test:fuzz ${reader} --seed ${at} --${kind} 1`;
          tally.failures.push(`${again}\n${input}\n${why}`);
          onFailure(tally.failures.at(-1));
        }
      }
    }
    return tally;
  }

  async close() {
    this.#live?.child.kill();
    await this.#live?.ended;
    fs.rmSync(this.#dir, { recursive: true, force: true });
  }
}
