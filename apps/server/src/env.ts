import type { Board } from '@vibe/board/internal';
import type { AuthenticatedCaller, AuthenticatedPage } from './auth.ts';

/** What the middleware leaves for the routes. */
export interface Env {
  Variables: {
    caller: AuthenticatedCaller;
    /** The board as the caller sees it. */
    board: Board;
    page: AuthenticatedPage;
  };
}
