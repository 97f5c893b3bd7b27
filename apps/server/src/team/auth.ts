import type { Gate, Pass } from '@vibe/accounts';
import { Refusal } from '@vibe/core/internal';
import type { Team, TeamCaller } from '@vibe/team';
import type { Admitted, AdmittedPage, Door, Feed, RequestInfo } from '../auth.ts';
import { agentIn, isLoopback, strangePage, type HeaderOf } from '../guards.ts';
import { pageOrigin } from '../overlay/right.ts';

/** A caller of a team server. */
export interface Member extends Admitted {
  visitor: TeamCaller;
}

/** The door of a server with many boards, and accounts. */
export class TeamDoor implements Door {
  readonly ownQuery = ['board'];
  readonly #gate: Gate;
  readonly #team: Team;
  readonly #url: URL;
  readonly #feeds = new Map<number, Feed>();
  /** The requests under way, each with the way to end whatever it waits for. */
  readonly #inside = new Map<AbortController, RequestInfo>();
  readonly #stopListening: () => void;

  constructor(gate: Gate, team: Team, publicUrl: string) {
    this.#gate = gate;
    this.#team = team;
    this.#url = new URL(publicUrl);
    this.#stopListening = gate.onRevoked(() => {
      for (const [ended, knock] of this.#inside)
        this.passOf(knock).catch((error: unknown) => ended.abort(error));
    });
  }

  /** A proxy may pass on any name, and no name gets anyone past the sign-in. */
  checkHost(): void {}

  checkSource(header: HeaderOf): void {
    const [origin, { origin: own, hostname, port }] = [header('origin'), this.#url];
    const given = URL.parse(origin ?? own);
    if (
      given?.origin === own ||
      (isLoopback(hostname) && isLoopback(given?.hostname ?? '') && given?.port === port)
    )
      return;
    throw strangePage(origin ?? '');
  }

  passOf({ header, query }: RequestInfo): Promise<Pass> {
    const given = ['authorization', 'cookie'].flatMap((name): [string, string][] =>
      header(name) ? [[name, header(name) ?? '']] : [],
    );
    return this.#gate.admit(new Headers(given), query('board') || undefined);
  }

  async admit(knock: RequestInfo): Promise<Member> {
    const [{ header, signal }, pass, ended] = [
      knock,
      await this.passOf(knock),
      new AbortController(),
    ];
    const trees = header('x-vibe-tree')?.split(/[\s,]+/);
    const visitor: TeamCaller = {
      ...pass,
      key: header('idempotency-key'),
      job: header('x-vibe-job'),
      facts: { freshTrees: trees },
      ended: ended.signal,
    };
    if (signal) this.#inside.set(ended, knock);
    signal?.addEventListener('abort', () => ended.abort());
    return {
      visitor,
      host: this.#team.hostFor(visitor),
      agent: agentIn(header),
      feed: this.#feedOf(pass.board),
      keys: {
        list: async () => ({ keys: await this.#gate.listKeys(pass), needsKeyOnLoopback: true }),
        create: (origin) => this.#gate.createKey(pass, origin),
        revoke: (id) => this.#gate.revokeKey(pass, id),
      },
      leave: () => {
        this.#inside.delete(ended);
        if (ended.signal.reason instanceof Refusal) throw ended.signal.reason;
      },
    };
  }

  async admitPage(header: string | undefined, key: string | undefined): Promise<AdmittedPage> {
    const origin = pageOrigin(header);
    const board = await this.#gate.admitPage(origin, key);
    // Nobody has signed in, so what a page writes is by the page.
    const host = this.#team.hostFor({
      name: `page at ${new URL(origin).host}`,
      agent: false,
      role: 'member',
      board,
    });
    return { origin, host, feed: this.#feedOf(board) };
  }

  onRevoked(callback: () => void): () => void {
    return this.#gate.onRevoked(callback);
  }

  /** Ends every wait, so that each request under way is answered now. */
  close(): void {
    this.#stopListening();
    for (const ended of this.#inside.keys()) ended.abort();
  }

  #feedOf(board: Pass['board']): Feed {
    const feed = this.#feeds.get(board.id) ?? this.#team.feedOf(board);
    this.#feeds.set(board.id, feed);
    return feed;
  }
}
