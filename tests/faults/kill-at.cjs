// Kills this process at its KILL_AT-th call that changes the disk. A write is cut in the middle.
const fs = require('node:fs');

let calls = 0;
for (const name of ['mkdirSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if ((calls += 1) !== Number(process.env.KILL_AT)) return real(...args);
    if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length / 2));
    return process.kill(process.pid, 'SIGKILL');
  };
}
