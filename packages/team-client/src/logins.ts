import type { PrivateFiles } from '@vibe/board/internal';
import { quote, Refusal, type StatedConfig } from '@vibe/core/internal';

/** A board on a team server, and the token that this very server issued. */
export interface Destination {
  server: string;
  /** The board's slug. Left out, the server uses the token's board, or its owner's only one. */
  board?: string;
  /** The user's token. Left out if nobody has signed in at this server. */
  token?: string;
}

/**
 * Parses a server's address, with or without a scheme, into its origin. `label` names it in a
 * refusal.
 */
export function serverOf(address: string, label: string): string {
  const text = address.trim();
  const scheme = /^(localhost|127\.|\[::1\])/i.test(text) ? 'http' : 'https';
  const url = URL.parse(text.includes('://') ? text : `${scheme}://${text}`);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  throw new Refusal(
    'E_USAGE',
    `${label} is not a server's address.`,
    'Give one such as https://vibe.example.com, with no password in it.',
  );
}

/** A user's tokens, by the origin of the server that issued each. They belong to no board. */
export class Logins {
  readonly #files: PrivateFiles;

  constructor(files: PrivateFiles) {
    this.#files = files;
  }

  tokenFor(server: string): string | undefined {
    return this.#files.read<Record<string, string>>('logins')?.[server];
  }

  /** The servers at which the user has signed in. */
  servers(): string[] {
    return Object.keys(this.#files.read('logins') ?? {});
  }

  /** Keeps a server's token, or with none forgets it. */
  async keep(server: string, token: string | undefined): Promise<void> {
    await this.#files.update<Record<string, string | undefined>>('logins', (old) => ({
      ...old,
      [server]: token,
    }));
  }
}

/**
 * The team's board that a repo works against, if any. A repo's settings are anyone's to write, so
 * they only ever pick among the servers that gave this user a token.
 */
export function destinationOf(
  stated: StatedConfig,
  logins: Logins,
  env = process.env,
): Destination | undefined {
  const [url, token, board] = [env.VIBE_URL, env.VIBE_TOKEN, env.VIBE_BOARD].map(
    (value) => value?.trim() || undefined,
  );
  const named = stated.server && serverOf(stated.server, `"server" in .vibe/config.json`);
  if (url) {
    const server = serverOf(url, 'VIBE_URL');
    return {
      server,
      board: board ?? (server === named ? stated.board : undefined),
      token: token ?? logins.tokenFor(server),
    };
  }
  if (token && named) {
    const cause = `VIBE_TOKEN is set without VIBE_URL, so it is not sent to ${quote(named)}, which only the repo names.`;
    throw new Refusal(
      'E_NOT_AUTHENTICATED',
      cause,
      'Set VIBE_URL to the server that issued the token, or unset VIBE_TOKEN.',
    );
  }
  return named
    ? { server: named, board: board ?? stated.board, token: logins.tokenFor(named) }
    : undefined;
}
