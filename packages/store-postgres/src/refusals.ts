import { messageOf, Refusal } from '@vibe/core/internal';

/** Postgres's codes, and the system's, for a database that is away or busy for the moment. */
const AWAY =
  /^(08|57P0|53300|40001|40P01|55P03|25P03|25006|P10(01|02|08|17)|P2024|P2028|P2034|P2037|E[A-Z_]+$)/;
const LOST =
  /onnection (terminated|error)|timeout exceeded when trying to connect|not queryable|Query read timeout/;

/** Prisma wraps what the driver threw. */
function codeOf(error: unknown): string {
  interface Wrapped {
    code?: unknown;
    cause?: { originalCode?: unknown };
    meta?: { driverAdapterError?: Wrapped };
  }
  const { code, cause, meta } = (error ?? {}) as Wrapped;
  const found = (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code;
  return typeof found === 'string' ? found : '';
}

/** What the database refuses, as its caller is told of it. */
function refusalFor(error: unknown): unknown {
  if (error instanceof Refusal) return error;
  const [code, said] = [codeOf(error), messageOf(error).trim().split('\n').at(-1) ?? ''];
  if (AWAY.test(code) || LOST.test(said))
    // Anyone may be told this, and the driver's words hold the database's address.
    return Object.assign(
      new Refusal(
        'E_BACKEND_UNAVAILABLE',
        "The server's database is not answering.",
        'Try again in a moment.',
        { retryable: true },
      ),
      { cause: { code: code || 'connection lost' } },
    );
  if (code === '53100')
    return new Refusal(
      'E_STORE_WRITE',
      "The disk of the server's database is full.",
      'Free some space on it.',
    );
  if (code === '22021')
    return new Refusal('E_USAGE', 'A name holds a NUL character.', 'Leave it out.');
  if (code === '54000')
    return new Refusal(
      'E_TOO_LARGE',
      "A name is too long for the server's database.",
      'Keep it under 600 characters.',
    );
  return error;
}

/** Throws that. */
export const refuse = (error: unknown): Promise<never> => Promise.reject(refusalFor(error));

/** The same for a server that is starting, whose operator can mend the address or the database. */
export function refusalAtStart(error: unknown, place: string): unknown {
  if (error instanceof Refusal) return error;
  const remedies: Record<string, string> = {
    '28P01':
      'Check the user and the password in the address. Percent-encode marks such as @ and /.',
    '28000': "Check the user in the address, and Postgres's pg_hba.conf.",
    '3D000': 'Make it first: createdb --encoding UTF8 --template template0 --owner <user> <name>',
    '42501': "Make the user the database's owner.",
  };
  const code = codeOf(error);
  return new Refusal(
    'E_BACKEND_UNAVAILABLE',
    `The database ${place} can't be used: ${messageOf(error) || code}.`,
    remedies[code] ?? 'Check the address with its sslmode, and that Postgres is running there.',
  );
}
