import { afterAll, beforeAll, describe } from 'vitest';
import { findPostgres, Postgres } from '../../scripts/postgres.ts';

/** Tests that share a Postgres. Where there is none they are skipped, except in CI, where they fail. */
export function onPostgres(name: string, tests: (postgres: Postgres) => void): void {
  const isAbsent = !findPostgres() && !process.env.CI;
  describe.skipIf(isAbsent)(`${name}${isAbsent ? ' (there is no Postgres here)' : ''}`, () => {
    const postgres = new Postgres();
    beforeAll(() => postgres.start(), 60_000);
    afterAll(() => postgres.close(), 60_000);
    tests(postgres);
  });
}
