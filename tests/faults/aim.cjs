// Counts this process's calls to the disk and to other programs, from its first look at a board's
// tasks or lock. At the AIM_AT-th it says so on descriptor 3, and goes on when that is answered.
const childProcess = require('node:child_process');
const fs = require('node:fs');

const { readSync, writeSync } = fs;
let calls = 0;

function count(owner, name) {
  const real = owner[name];
  owner[name] = (...args) => {
    const result = real(...args);
    const works = calls > 0 || /\.vibe.(tasks|local.lock)/.test(args[0]);
    if (works && (calls += 1) === Number(process.env.AIM_AT)) {
      writeSync(3, 'now');
      readSync(3, Buffer.alloc(1));
    }
    return result;
  };
}

for (const name of ['readdirSync', 'statSync', 'writeFileSync', 'fsyncSync', 'renameSync'])
  count(fs, name);
for (const name of ['spawn', 'execFile']) count(childProcess, name);
process.on('exit', () => writeSync(3, `${calls}`));
