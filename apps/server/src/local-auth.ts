import type { BoardHost } from '@vibe/board/internal';
import type { Door, KeyRing } from './auth.ts';
import { agentIn, type Guards } from './guards.ts';
import type { OverlayRight } from './overlay/right.ts';

/** The door of a server with one board. `agent` is what a request counts as if it names none. */
export function localDoor(
  host: BoardHost,
  guards: Guards,
  right: OverlayRight,
  agent: string | undefined,
): Door {
  const keys: KeyRing = {
    list: async () => ({ keys: right.keys.list(), needsKeyOnLoopback: right.needsKeyOnLoopback }),
    create: async (origin) => right.keys.create(origin),
    revoke: async (id) => right.keys.revoke(id),
  };
  return {
    checkHost: (header) => guards.checkHost(header),
    checkSource: (header) => guards.checkSource(header),
    async admit({ header }) {
      guards.checkToken(header);
      return { host, agent: agentIn(header) ?? agent, feed: host, keys };
    },
    admitPage: async (origin, key) => ({ origin: right.check(origin, key), host, feed: host }),
    ownQuery: [],
  };
}
