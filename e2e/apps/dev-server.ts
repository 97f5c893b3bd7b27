// Puts one of the apps in this folder into a test's repo, and runs its framework's real dev server.
import { execSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { finished, type Project } from '../../tests/support/project.ts';

/** The apps. The two for React are the same files on two versions of it. */
export type AppName = 'react-19' | 'react-18' | 'next' | 'svelte' | 'vue';

const START_MS = 120_000;
const VITE = 'node_modules/vite/bin/vite.js';
// Next.js asks the registry for its latest version, and has no setting against it: let it ask itself.
const NEXT_OFFLINE =
  'NEXT_TELEMETRY_DISABLED=1 npm_config_registry="http://127.0.0.1:$PORT/_next/static/"';

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;
const NODE = quote(process.execPath);

/** Copies an app into a project, and makes it able to run. It commits nothing. */
export function installApp(project: Project, name: AppName): void {
  const folder = path.join(import.meta.dirname, name.replace(/-\d+$/, ''));
  fs.cpSync(folder, project.dir, { recursive: true });
  project.write('package.json', '{ "private": true, "type": "module" }\n');
  project.write('.gitignore', 'node_modules\n.next\ndist\n');
  execSync(setupCommand(name), { cwd: project.dir });
}

/** A shell line that gives the current folder the app's `node_modules`. */
export function setupCommand(name: AppName): string {
  return `${NODE} ${quote(path.join(import.meta.dirname, 'link-modules.js'))} ${name}`;
}

/** A shell line that serves the app in the current folder on `$PORT`. */
export function devCommand(name: AppName): string {
  return name === 'next'
    ? `${NEXT_OFFLINE} ${NODE} node_modules/next/dist/bin/next dev -H 127.0.0.1 -p "$PORT"`
    : `${NODE} ${VITE} --host 127.0.0.1 --port "$PORT" --strictPort`;
}

/** A shell line that builds a Vite app for production, with source maps, and serves it on `$PORT`. */
export const PRODUCTION_COMMAND = `${NODE} ${VITE} build --sourcemap && ${NODE} ${VITE} preview --host 127.0.0.1 --port "$PORT" --strictPort`;

/** Serves an installed app until the sandbox ends. The URL has no slash at its end. */
export async function startApp(
  project: Project,
  name: AppName,
  command = devCommand(name),
): Promise<{ url: string }> {
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const env = { ...project.sandbox.env, PORT: String(port) };
  // In a process group of its own, so that the server's workers end with it.
  const child = spawn(command, { cwd: project.dir, env, shell: true, detached: true });
  let output: string | undefined;
  const ended = finished(child).then(({ stdout, stderr }) => (output = stdout + stderr));
  const stop = () => {
    if (output === undefined && child.pid) process.kill(-child.pid, 'SIGKILL');
    return ended;
  };
  project.sandbox.cleanups.push(stop);

  const signal = AbortSignal.timeout(START_MS);
  while (output === undefined && !signal.aborted) {
    const response = await fetch(url, { signal }).catch(() => null);
    if (response?.ok) return { url };
    if (response) break;
    await sleep(100);
  }
  throw new Error(`The ${name} app did not start:\n${await stop()}`);
}
