// The long run: pnpm test:fuzz [readers] [--seed N] [--scale N] [--mutations N] [--floods N]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { Campaign } from './campaign.ts';
import { countsOf } from './counts.ts';

const number = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: number, scale: number, mutations: number, floods: number },
});
const given = Object.fromEntries(
  Object.entries(values).map(([name, text]) => [name, Number(text)]),
);
const { seed = randomInt(2 ** 30), scale = 40, ...counts } = given;

const campaign = new Campaign({ timed: true });
try {
  const known = await campaign.readers();
  if (Object.values(given).some(Number.isNaN) || positionals.some((one) => !known.includes(one)))
    throw new Error(`Each flag takes a number, and the readers are: ${known.join(', ')}.`);
  console.log(`Seed ${seed}\n`);
  console.log('| Reader | Mutations | Floods | Accepted | Refused | Failures |');
  console.log('| --- | ---: | ---: | ---: | ---: | ---: |');
  for (const reader of positionals.length > 0 ? positionals : known) {
    const wanted = Object.keys(counts).length > 0 ? counts : countsOf(reader, scale);
    const { failures, ...tally } = await campaign.run(reader, { seed, ...wanted }, (failure) =>
      console.error(`\n${failure}\n`),
    );
    console.log(`| ${[...Object.values(tally), failures.length].join(' | ')} |`);
    if (failures.length > 0) process.exitCode = 1;
  }
} finally {
  await campaign.close();
}
