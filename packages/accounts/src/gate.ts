import type { Role } from '@vibe/core/internal';

/** Who a request comes from, and what they are on one board. */
export interface Pass {
  /** A person's email address in lower case, or an agent token's name. */
  name: string;
  /** Whether it came with an agent token, whose role is `member`. */
  agent: boolean;
  role: Role;
  board: { id: number; slug: string };
  /** The text of the board's settings. */
  settings: string;
}

/** One of a board's people. */
export interface Person {
  email: string;
  name: string;
  role: Role;
}

/** A key that lets the pages of one origin annotate. */
export interface PageKey {
  id: string;
  origin: string;
  createdAt: string;
}

/** What the boards' routes need of the accounts. */
export interface Gate {
  /**
   * Admits a request by its bearer token or else its session cookie. `slug` names the board; without
   * it, the board is the token's, or the caller's only one. Refuses with `E_NOT_AUTHENTICATED`, or
   * with `E_FORBIDDEN` whether the board is someone else's or does not exist.
   */
  admit(headers: Headers, slug: string | undefined): Promise<Pass>;
  /** The board that a page's key is for. Refuses with `E_FORBIDDEN`. */
  admitPage(origin: string, key: string | undefined): Promise<Pass['board']>;
  /** Calls back soon after anyone may have lost a right. Gives the way to stop. */
  onRevoked(callback: () => void): () => void;
  people(board: number): Promise<Person[]>;
  listKeys(pass: Pass): Promise<PageKey[]>;
  /** This is the only time that the key can be seen. */
  createKey(pass: Pass, origin: string): Promise<PageKey & { key: string }>;
  revokeKey(pass: Pass, id: string): Promise<void>;
}
