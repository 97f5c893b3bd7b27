import type { Context } from 'hono';
import type { BoardHost } from '@vibe/board/internal';
import type { HeaderOf } from './guards.ts';

/** What a request shows of itself. */
export interface RequestInfo {
  header: HeaderOf;
  query: (name: string) => string | undefined;
  /** Fires when its caller is gone. */
  signal?: AbortSignal;
}

/** That, of a request to a route. */
export const knockOf = ({ req }: Context): RequestInfo => ({
  header: (name) => req.header(name),
  query: (name) => req.query(name),
  signal: req.raw.signal,
});

/** A board as the server reads it for its live updates. It is the same object for all its callers. */
export interface Feed extends BoardHost {
  watchAside?(onChange: () => void): () => void;
}

/** The keys by which other origins annotate, as the `/inject` page manages them. */
export interface KeyRing {
  list(): Promise<{ keys: object[]; needsKeyOnLoopback: boolean }>;
  create(origin: string): Promise<object>;
  revoke(id: string): Promise<void>;
}

/** A caller who has been let in. */
export interface Admitted {
  host: BoardHost;
  /** The agent that they say they are, or count as. */
  agent: string | undefined;
  feed: Feed;
  keys: KeyRing;
  /** To be called when the request has been dealt with. It refuses if they have lost their right meanwhile. */
  leave?(): void;
}

/** A page that may annotate its own origin. */
export interface AdmittedPage {
  origin: string;
  host: BoardHost;
  feed: Feed;
}

/** Who may reach a server, and which board they find there. Each method refuses by throwing. */
export interface Door {
  /** Refuses a request that a page of another site made through a name of its own. */
  checkHost(header: HeaderOf): void;
  /** Refuses that, and any other request by a page of another site. */
  checkSource(header: HeaderOf): void;
  admit(knock: RequestInfo): Promise<Admitted>;
  admitPage(origin: string | undefined, key: string | undefined): Promise<AdmittedPage>;
  /** The names in a query that are the door's, and no route's. */
  readonly ownQuery: readonly string[];
  /** Calls back when someone may have lost a right. Gives the way to stop. */
  onRevoked?(callback: () => void): () => void;
}
