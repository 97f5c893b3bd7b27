import { isIPv6 } from 'node:net';
import { Refusal } from '@vibe/core/internal';
import type { Database } from '@vibe/store-sql';

const WINDOW_MS = 10 * 60_000;

/** How many of each an address has in one window. */
const MOST = { password: 10, link: 30, provider: 60 } as const;

/** What is counted: wrong passwords, dead links, or sign-ins begun at a provider. */
export type AttemptKind = keyof typeof MOST;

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

/** Whoever has one IPv6 address has the whole /64. */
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

/** Counts an attempt, or refuses it. Gives the way to take it back. */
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
    if (counted.count <= MOST[kind]) return counted;
    throw new TooManyAttempts(Math.ceil((counted.until.getTime() - now) / 1000));
  });
  return () =>
    database.write(0, ({ attempt }) =>
      attempt.updateMany({ where: { key, until }, data: { count: { decrement: 1 } } }),
    );
}

/**
 * Tries a secret. It is counted first, so that guesses sent at once can't pass the limit. A right
 * one takes back only itself, or knowing one password would buy more guesses at another.
 */
export async function guess<T>(
  { database, clientIp }: { database: Database; clientIp: string },
  kind: AttemptKind,
  body: () => Promise<T>,
): Promise<T> {
  const takeBack = await countAttempt(database, kind, clientIp);
  const result = await body();
  await takeBack();
  return result;
}
