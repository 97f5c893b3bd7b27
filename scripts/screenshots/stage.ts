import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

const root = path.join(import.meta.dirname, '../..');
const bin = path.join(root, 'dist/vibe.cjs');
const shopServer = path.join(import.meta.dirname, 'serve-shop.js');

/** A shell command that applies one of the patches in this folder. */
export function applying(patch: string): string {
  return `git apply ${JSON.stringify(path.join(import.meta.dirname, patch))}`;
}

/** What a server prints once it listens. */
interface Addresses {
  url: string;
  setupUrl?: string;
}

/** The example project in a folder of its own, with the tests' scripted agent, and its servers. */
export class Stage {
  readonly #project: string;
  readonly #script: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #servers: ChildProcess[] = [];

  constructor(folder: string, browser: string | undefined) {
    this.#project = path.join(folder, 'tea-shop');
    this.#script = folder;
    this.#env = {
      ...process.env,
      VIBE_AGENT: '',
      VIBE_HOME: path.join(folder, 'home'),
      VIBE_BROWSER: browser,
      // The scripted agent keeps its script and its log beside the project.
      VIBE_SANDBOX_WRITE: folder,
    };
  }

  /** Makes the project. */
  make(): void {
    const script = path.join(root, 'scripts/make-example.ts');
    execFileSync(process.execPath, [...process.execArgv, script, this.#project], {
      env: this.#env,
    });
    const command = [
      process.execPath,
      path.join(root, 'tests/support/scripted-agent.cjs'),
      this.#script,
    ];
    const config = {
      checks: { test: 'npm test' },
      preview: `node ${JSON.stringify(shopServer)}`,
      agent: 'scripted',
      agents: { scripted: { command } },
    };
    fs.writeFileSync(path.join(this.#project, '.vibe/config.json'), JSON.stringify(config));
    fs.writeFileSync(path.join(this.#script, 'turns.jsonl'), '');
  }

  /** Runs the CLI, and gives its answer. */
  vibe(...args: string[]): unknown {
    const options = { cwd: this.#project, env: this.#env, encoding: 'utf8' } as const;
    return JSON.parse(execFileSync(process.execPath, [bin, ...args, '--json'], options));
  }

  /** The id of the task with this title. */
  idOf(title: string): string {
    const { tasks } = this.vibe('tasks', '--limit', '0', '--children') as {
      tasks: { id: string; title: string }[];
    };
    const task = tasks.find((one) => one.title === title);
    if (!task) throw new Error(`The example has no task named "${title}".`);
    return task.id;
  }

  /** Runs a workflow in which each role takes these turns, and gives the run's id. */
  run(workflow: string, task: string, turns: Record<string, object>): string {
    fs.writeFileSync(path.join(this.#script, 'script.json'), JSON.stringify(turns));
    return (this.vibe('run', workflow, '--task', task) as { run: { id: string } }).run.id;
  }

  /** Serves the board, and gives its address. */
  async serveBoard(): Promise<string> {
    return (await this.#serve(bin, 'kanban', '-p', '0', '--no-open', '--json')).url;
  }

  /** Starts a team server with no account yet, and gives the link that makes its first admin. */
  async serveTeam(): Promise<string> {
    const data = path.join(this.#script, 'team');
    const { setupUrl = '' } = await this.#serve(
      bin,
      'serve',
      '--team',
      '--data',
      data,
      '-p',
      '0',
      '--json',
    );
    return setupUrl;
  }

  /** The token of the board's server. */
  token(): string {
    return (this.vibe('kanban', '--link') as { token: string }).token;
  }

  /** Serves the shop's page, and gives its address. */
  async serveShop(): Promise<string> {
    return (await this.#serve(shopServer)).url;
  }

  /** Ends the servers. */
  async close(): Promise<void> {
    await Promise.all(
      this.#servers.filter((server) => server.kill()).map((server) => once(server, 'exit')),
    );
  }

  async #serve(...args: string[]): Promise<Addresses> {
    const env = { ...this.#env, PORT: '0' };
    const server = spawn(process.execPath, args, {
      cwd: this.#project,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#servers.push(server);
    const [line] = (await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) })) as [
      Buffer,
    ];
    return JSON.parse(line.toString()) as Addresses;
  }
}
