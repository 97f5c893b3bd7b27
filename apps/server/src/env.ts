import type { Board } from '@vibe/board/internal';
import type { Admitted, AdmittedPage } from './auth.ts';

/** What the middleware leaves for the routes. */
export interface Env {
  Variables: {
    caller: Admitted;
    /** The board as the caller sees it. */
    board: Board;
    page: AdmittedPage;
  };
}
