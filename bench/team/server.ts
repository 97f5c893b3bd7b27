// The built team server, and those who call it.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';

const BIN = path.join(import.meta.dirname, '../../dist/vibe.cjs');
const ADMIN = { email: 'admin@example.com', password: 'a long enough password' };

/** A caller with connections of its own. It uses `http`, as `fetch` would take much of a core. */
export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly #agent = new http.Agent({ keepAlive: true, timeout: 4000 });

  constructor(url: string, headers: Record<string, string>) {
    this.url = url;
    this.headers = headers;
  }

  /** Gives the answer and its cookies, or throws the refusal. */
  async post<Answer>(route: string, body: object): Promise<[Answer, string[]]> {
    const headers = {
      ...this.headers,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    const request = http.request(this.url + route, { method: 'POST', headers, agent: this.#agent });
    const [response] = (await once(request.end(JSON.stringify(body)), 'response')) as [
      http.IncomingMessage,
    ];
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`${route}: ${answer}`);
    return [JSON.parse(answer) as Answer, response.headers['set-cookie'] ?? []];
  }

  async ask<Answer>(name: string, input: object = {}): Promise<Answer> {
    return (await this.post<Answer>(`/api/call/${name}?board=shop`, { input }))[0];
  }

  /** The same caller in another browser. */
  twin(): Client {
    return new Client(this.url, this.headers);
  }

  /** Makes a token, and gives the agent who has it. */
  async agent(name: string): Promise<Client> {
    const [{ token }] = await this.post<{ token: string }>('/api/team/createToken', {
      board: 'shop',
      name,
    });
    return new Client(this.url, { authorization: `Bearer ${token}` });
  }
}

/** A server that is running, with the board `shop`. */
export interface Served {
  /** Signed in as a browser is. */
  admin: Client;
  /** What the process has used so far, where /proc tells. */
  usage: () => { cpuMs: number; residentMb: number; peakMb: number };
  stop: () => Promise<unknown>;
}

function usageOf(pid = 0): ReturnType<Served['usage']> {
  const read = (name: string): string =>
    fs.existsSync('/proc') ? fs.readFileSync(`/proc/${pid}/${name}`, 'utf8') : '';
  const mb = (name: string): number =>
    Number(new RegExp(`${name}:\\s*(\\d+)`).exec(read('status'))?.[1]) / 1024;
  const [user, system] = read('stat').split(' ').slice(13, 15);
  return {
    cpuMs: (Number(user) + Number(system)) * 10,
    residentMb: mb('VmRSS'),
    peakMb: mb('VmHWM'),
  };
}

/** Starts a server with the flags that say where its data is. It leaves its log in `home`. */
export async function serve(storage: string[], home: string): Promise<Served> {
  const logFile = path.join(home, 'server.log');
  const log = fs.openSync(logFile, 'w');
  const child = spawn(process.execPath, [BIN, 'serve', '--team', ...storage, '-p', '0', '--json'], {
    env: { HOME: home },
    stdio: ['ignore', 'pipe', log],
  });
  fs.closeSync(log);
  const closed = once(child, 'close');
  const stop = (): Promise<unknown> => (child.kill(), closed);
  try {
    const [line] = await Promise.race([once(child.stdout ?? child, 'data'), closed]);
    if (!Buffer.isBuffer(line)) throw new Error(fs.readFileSync(logFile, 'utf8'));
    const { url, setupUrl } = JSON.parse(String(line)) as { url: string; setupUrl: string | null };
    const [, cookies] = await new Client(url, { origin: url }).post(
      setupUrl ? '/api/team/setUp' : '/api/auth/sign-in/email',
      {
        ...ADMIN,
        ...(setupUrl && { name: 'Admin', board: 'Shop', secret: setupUrl.split('=').at(-1) }),
      },
    );
    const cookie = cookies.map((one) => one.split(';')[0]).join('; ');
    return {
      admin: new Client(url, { origin: url, cookie }),
      usage: () => usageOf(child.pid),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
