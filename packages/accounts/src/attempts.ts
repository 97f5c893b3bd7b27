import { isIPv6 } from 'node:net';
import { Refusal } from '@vibe/core/internal';
import type { Database } from '@vibe/store-sql';

const WINDOW_MS = 10 * 60_000;

/** How many attempts of each kind an IP address may make in one window. */
const MAX_ATTEMPTS = { password: 10, link: 30, provider: 60 } as const;

/** What is counted: wrong passwords, dead links, or sign-ins begun at a provider. */
export type AttemptKind = keyof typeof MAX_ATTEMPTS;

/** The refusal of an address that has tried too often, which is answered with 429. */
export class TooManyAttempts extends Refusal {
  readonly seconds: number;

  constructor(seconds: number) {
    const minutes = Math.ceil(seconds / 60);
    super(
      'E_FORBIDDEN',
      'There have been too many attempts from your network address.',
      `Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`,
      { retryable: true },
    );
    this.seconds = seconds;
  }
}

/**
 * The network that attempts are counted by: an IPv4 address, or an IPv6 address's /64, as its
 * holder has all of that.
 */
function networkOf(clientIp: string): string {
  const address = clientIp.replace(/%.*/, '').replace(/^::ffff:(?=.*\.)/i, '');
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** Counts an attempt, or refuses it if over the limit. Returns a function that uncounts it. */
export async function countAttempt(
  database: Database,
  kind: AttemptKind,
  clientIp: string,
): Promise<() => Promise<unknown>> {
  const key = `${kind} ${networkOf(clientIp)}`;
  const { until } = await database.write(0, async ({ attempt }) => {
    const now = Date.now();
    await attempt.deleteMany({ where: { until: { lte: new Date(now) } } });
    const counted = await attempt.upsert({
      where: { key },
      create: { key, count: 1, until: new Date(now + WINDOW_MS) },
      update: { count: { increment: 1 } },
    });
    if (counted.count <= MAX_ATTEMPTS[kind]) return counted;
    throw new TooManyAttempts(Math.ceil((counted.until.getTime() - now) / 1000));
  });
  return () =>
    database.write(0, ({ attempt }) =>
      attempt.updateMany({ where: { key, until }, data: { count: { decrement: 1 } } }),
    );
}

/**
 * Runs `body`, which checks a secret, under the attempt limit. The attempt is counted first, so
 * that concurrent guesses can't pass the limit. Success uncounts only this attempt, or knowing one
 * password would buy more guesses at another.
 */
export async function withAttemptLimit<T>(
  { database, clientIp }: { database: Database; clientIp: string },
  kind: AttemptKind,
  body: () => Promise<T>,
): Promise<T> {
  const uncount = await countAttempt(database, kind, clientIp);
  const result = await body();
  await uncount();
  return result;
}
