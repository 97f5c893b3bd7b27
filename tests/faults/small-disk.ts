import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { finished } from '../support/project.ts';

/**
 * A project on a real file system of its own, mounted in a namespace that only the sandbox's commands
 * enter. `sh` runs a script there, and `fill` leaves so many KiB free until `free` is called.
 */
export async function smallDisk(sandbox, skip, size = '1m') {
  const project = sandbox.folder('disk');
  const mount = `mount -t tmpfs -o size=${size} none ${project.dir}`;
  if (spawnSync('unshare', ['-rm', 'sh', '-c', mount]).status !== 0) {
    skip('This machine does not allow a private mount.');
  }
  const holder = spawn('unshare', ['-rm', 'sh', '-c', `${mount} && echo && read done`]);
  await once(holder.stdout, 'data');
  sandbox.cleanups.push(() => finished(holder));
  const enter = [
    '-t',
    `${holder.pid}`,
    '-U',
    '-m',
    '--preserve-credentials',
    'env',
    '-C',
    project.dir,
  ];
  sandbox.command = ['nsenter', ...enter, ...sandbox.command];
  const options = { env: sandbox.env, encoding: 'utf8' };
  const sh = (script) => execFileSync('nsenter', [...enter, 'sh', '-c', script], options);
  // Git ignores what fills the disk.
  const junk = 'mkdir -p junk; echo "*" > junk/.gitignore; cd junk';
  const fill = (left) =>
    sh(`${junk}; head -c ${left}K /dev/zero > spare; cat /dev/zero > filler 2>&-; rm spare`);
  return { project, sh, fill, free: () => sh('rm -r junk') };
}

/** Makes the sandbox's commands keep to a file's mode, as root does only in a namespace of its own. */
export function keepToModes(sandbox, skip) {
  if (process.getuid() !== 0) return;
  if (spawnSync('unshare', ['--user', 'true']).status !== 0) skip('Root can write any file here.');
  sandbox.command = ['unshare', '--user', ...sandbox.command];
}
