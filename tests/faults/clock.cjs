// Sets this process's clock off by the milliseconds in the file CLOCK_OFFSET, as it is at each look.
const fs = require('node:fs');

const realNow = Date.now;
Date.now = () => realNow() + Number(fs.readFileSync(process.env.CLOCK_OFFSET, 'utf8'));
globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) =>
    Reflect.construct(real, args.length > 0 ? args : [Date.now()], target),
});
