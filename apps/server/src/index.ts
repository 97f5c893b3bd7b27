import type { BoardHost } from '@vibe/board/internal';
import { createApp, type AppParts } from './app.ts';
import { Guards } from './guards.ts';
import { listen } from './listen.ts';
import { Sockets } from './live/sockets.ts';
import { localDoor } from './local-auth.ts';
import { OverlayRight, type Keys } from './overlay/right.ts';
import { tokenLink } from './pages.ts';
import { PrototypeFolder } from './prototypes/folder.ts';

/** Where and what to serve. */
export interface ServerOptions extends Pick<AppParts, 'webRoot' | 'overlayRoot'> {
  board: BoardHost;
  /** The agent that a request counts as if it names none. */
  agent?: string;
  /** 0 picks a free one. */
  port: number;
  host?: string;
  token?: string;
  keys: Keys;
  /** An HTML file or a folder of them, to serve on the next port. */
  prototypes?: string;
}

/** A server that is listening. */
export interface RunningServer {
  url: string;
  prototypeUrl?: string;
  /** Lets the requests under way finish, and closes every connection. */
  stop: () => Promise<void>;
}

/** Serves a board: its page, tRPC, REST, MCP, live updates and the overlay. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = '127.0.0.1', token, keys } = options;
  const [guards, right] = [
    new Guards({ host, token }),
    new OverlayRight(keys, token !== undefined),
  ];
  const folder =
    options.prototypes === undefined ? undefined : new PrototypeFolder(options.prototypes);
  const door = localDoor(options.board, guards, right, options.agent);
  const app = createApp({ ...options, door, front: tokenLink(guards) });
  const { server, url, stop } = await listen(app, host, [port]);
  const live = new Sockets(door);
  live.broadcastOf(options.board);
  server.on('upgrade', (request, socket, head) => void live.upgrade(request, socket, head));

  const overlay = `${url}/overlay.js${token ? `?key=${right.ownKey}` : ''}`;
  // The same port each time keeps an annotation's URL good.
  const ports = port > 0 && port < 65_535 ? [port + 1, 0] : [0];
  const second =
    folder &&
    (await (await import('./prototypes/index.ts')).servePrototypes({ folder, ports, overlay }));
  return {
    url,
    prototypeUrl: second?.url,
    stop: async () => {
      await Promise.all([stop(), live.close(), second?.stop()]);
    },
  };
}
