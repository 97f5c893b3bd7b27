// Finds out whether bubblewrap starts on this machine, and spells its command line.
import { spawnSync } from 'node:child_process';
import { once, type SandboxState } from '@vibe/core/internal';
import which from 'which';
import { textOf } from './rules.ts';

/**
 * Root keeps only what lets it use files and users as it does outside. It can't mount, and so can't undo
 * the sandbox. Any other user has no capabilities.
 */
const ROOT_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID'];

const INSTALL_COMMANDS = {
  'apt-get': 'apt-get install bubblewrap',
  dnf: 'dnf install bubblewrap',
  pacman: 'pacman -S bubblewrap',
  zypper: 'zypper install bubblewrap',
  apk: 'apk add bubblewrap',
};

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** The state of the sandbox and, if it is on, the start of the command line that enters it. */
export type Bubblewrap = SandboxState & { command?: string[] };

const isRoot = (): boolean => process.getuid?.() === 0;

function notInstalled(): Bubblewrap {
  const [, install = INSTALL_COMMANDS['apt-get']] =
    Object.entries(INSTALL_COMMANDS).find(([name]) => which.sync(name, { nothrow: true })) ?? [];
  const remedy = `Install it with \`${isRoot() ? '' : 'sudo '}${install}\`.`;
  return { state: 'missing', cause: 'Bubblewrap is not installed.', remedy };
}

function refusedByKernel(program: string, stderr: string): Bubblewrap {
  const cause = `Bubblewrap fails with "${stderr.trim().split('\n', 1)[0]}".`;
  const profile = `profile vibe-bwrap ${program} flags=(unconfined) { userns, }`;
  const remedy =
    textOf(APPARMOR_SWITCH)?.trim() === '1'
      ? `AppArmor must let it make namespaces: \`echo 'abi <abi/4.0>, ${profile}' | sudo tee /etc/apparmor.d/vibe-bwrap && sudo apparmor_parser -r /etc/apparmor.d/vibe-bwrap\`.`
      : 'The kernel, or the container that this runs in, must allow user namespaces.';
  return { state: 'missing', cause, remedy };
}

function probe(): Bubblewrap {
  if (process.env.VIBE_SANDBOX?.trim().toLowerCase() === 'off') return { state: 'off' };
  if (process.platform !== 'linux') {
    const remedy = 'Run Vibe in a Linux virtual machine or under WSL 2 to get one.';
    return { state: 'missing', cause: "Vibe's sandbox needs Linux.", remedy };
  }
  // Whether one sandbox starts inside another depends on the kernel and on the user.
  if (textOf('/proc/1/comm')?.trim() === 'bwrap') {
    const remedy = "Run the command in a terminal of your own to get Vibe's.";
    return { state: 'missing', cause: 'This process is inside another sandbox.', remedy };
  }
  const program = which.sync('bwrap', { nothrow: true });
  if (!program) return notInstalled();
  const kept = isRoot() ? ROOT_CAPABILITIES.flatMap((name) => ['--cap-add', `CAP_${name}`]) : [];
  const start = ['--unshare-pid', '--unshare-ipc', '--cap-drop', 'ALL', ...kept];
  const system = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'];
  let stderr = '';
  // Bubblewrap makes a user namespace by itself only for other users, and root in a container needs one too.
  for (const user of isRoot() ? [[], ['--unshare-user']] : [[]]) {
    const args = [...user, ...start, ...system];
    const tried = spawnSync(program, [...args, '/bin/sh', '-c', ':'], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    if (tried.status === 0) return { state: 'on', command: [program, ...args] };
    stderr = tried.error?.message ?? tried.stderr;
  }
  return refusedByKernel(program, stderr);
}

/** Whether a sandbox starts on this machine. A real one is tried, once in a process. */
export const bubblewrap: () => Bubblewrap = once(probe);

/** The state of the sandbox on this machine, as callers are told it. */
export function sandboxState(): SandboxState {
  const { command: _command, ...state } = bubblewrap();
  return state;
}
