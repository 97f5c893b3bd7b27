// Preloaded into a process under measurement: reports its peak memory, in KiB, on descriptor 3.
// On Linux, maxRSS starts at the size of the process that started this one, which may hold large inputs.
const fs = require('node:fs');

process.on('exit', () => {
  const own = process.platform === 'linux' && fs.readFileSync('/proc/self/status', 'utf8');
  fs.writeSync(3, own ? /VmHWM:\s*(\d+)/.exec(own)[1] : String(process.resourceUsage().maxRSS));
});
