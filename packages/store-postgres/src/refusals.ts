import { messageOf, Refusal } from '@vibe/core/internal';

/** Postgres's codes, and the system's, for a database that is away or busy for the moment. */
const UNAVAILABLE_CODES =
  /^(08|57P0|53300|40001|40P01|55P03|25P03|25006|P10(01|02|08|17)|P2024|P2028|P2034|P2037|E[A-Z_]+$)/;
const CONNECTION_LOST =
  /onnection (terminated|error)|timeout exceeded when trying to connect|not queryable|Query read timeout/;

/** The Postgres or system code of an error, which Prisma may have wrapped. */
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

/** Converts a known database error to a `Refusal`. Returns any other error unchanged. */
function refusalFor(error: unknown): unknown {
  if (error instanceof Refusal) return error;
  const code = codeOf(error);
  const message = messageOf(error).trim().split('\n').at(-1) ?? '';
  if (UNAVAILABLE_CODES.test(code) || CONNECTION_LOST.test(message))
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

/** Rejects with a database error, converted to a `Refusal` if it is a known one. */
export const rejectAsRefusal = (error: unknown): Promise<never> =>
  Promise.reject(refusalFor(error));

/**
 * Converts an error at startup to a `Refusal` that tells the operator how to fix the address or the
 * database.
 */
export function refusalAtStart(error: unknown, displayAddress: string): unknown {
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
    `The database ${displayAddress} can't be used: ${messageOf(error) || code}.`,
    remedies[code] ?? 'Check the address with its sslmode, and that Postgres is running there.',
  );
}
