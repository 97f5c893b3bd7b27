// A Postgres of the system's own, in a folder and on a free port, for tests and benchmarks.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** Postgres will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** The folder of Postgres's server programs, if the machine has them. */
export function findPostgres(): string | undefined {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).toSorted().toReversed() : [];
  return [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN, version, 'bin')),
  ].find((folder) =>
    ['initdb', 'postgres'].every((name) => fs.existsSync(path.join(folder, name))),
  );
}

/** One server. Without a folder it gets one that `close` removes. */
export class Postgres {
  readonly folder: string;
  readonly #isKept: boolean;
  readonly #settings: Record<string, string>;
  #port = 0;
  #child: ChildProcess | undefined;
  #made = 0;

  constructor(folder?: string, settings: Record<string, string> = {}) {
    this.#isKept = folder !== undefined;
    this.folder = folder ?? path.join(os.tmpdir(), `vibe-postgres-${randomUUID()}`);
    this.#settings = settings;
  }

  url(database = 'postgres'): string {
    return `postgres://vibe@127.0.0.1:${this.#port}/${database}`;
  }

  /** Starts it, on the same port as before if it has run. */
  async start(): Promise<this> {
    const programs = findPostgres();
    if (!programs) throw new Error('There is no Postgres here. Install its server package.');
    const how = { ...NOBODY, cwd: this.folder, env: { LC_ALL: 'C' } };
    if (!fs.existsSync(path.join(this.folder, 'PG_VERSION'))) {
      fs.mkdirSync(this.folder, { recursive: true });
      if (NOBODY) fs.chownSync(this.folder, NOBODY.uid, NOBODY.gid);
      const flags = '-D . -U vibe -A trust -E UTF8 --no-sync'.split(' ');
      execFileSync(path.join(programs, 'initdb'), flags, { ...how, stdio: 'pipe' });
    }
    this.#port ||= await getPort({ host: '127.0.0.1' });
    const settings = {
      port: this.#port,
      listen_addresses: '127.0.0.1',
      unix_socket_directories: '',
      ...this.#settings,
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    const logFile = path.join(this.folder, 'server.log');
    const log = fs.openSync(logFile, 'a');
    const child = spawn(path.join(programs, 'postgres'), ['-D', '.', ...flags], {
      ...how,
      stdio: ['ignore', log, log],
    });
    fs.closeSync(log);
    this.#child = child;
    const end = (): boolean => child.kill('SIGQUIT');
    process.on('exit', end);
    child.on('exit', () => process.off('exit', end));
    while (!(await this.query('SELECT 1').catch(() => null))) {
      if (child.exitCode !== null) throw new Error(fs.readFileSync(logFile, 'utf8'));
      await sleep(30);
    }
    return this;
  }

  async query<Row extends object>(text: string, url = this.url()): Promise<Row[]> {
    const client = new pg.Client(url).on('error', () => {});
    try {
      await client.connect();
      return (await client.query<Row>(text)).rows;
    } finally {
      await client.end();
    }
  }

  /** Makes an empty database, and gives its address. */
  async newDatabase(how = ''): Promise<string> {
    const name = `vibe${(this.#made += 1)}`;
    await this.query(`CREATE DATABASE ${name} ${how}`);
    return this.url(name);
  }

  /** With `crash` it writes nothing out, and has to recover from its log when it next starts. */
  async stop({ crash = false } = {}): Promise<void> {
    const child = this.#child;
    if (child?.exitCode === null && child.kill(crash ? 'SIGQUIT' : 'SIGINT'))
      await once(child, 'exit');
  }

  async close(): Promise<void> {
    await this.stop({ crash: !this.#isKept });
    if (!this.#isKept) fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
