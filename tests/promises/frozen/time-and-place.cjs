// Loaded into the CLI, so that leases, invitations and schedules stand as they did when a release was frozen.
const offset = Number(process.env.CLOCK_OFFSET_MS);
const real = Date.now;
const now = () => real() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, made) => Reflect.construct(target, args.length ? args : [now()], made),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
});
// A sign-in is named after its machine, whose name does not belong in the frozen data.
require('node:os').hostname = () => 'laptop';
