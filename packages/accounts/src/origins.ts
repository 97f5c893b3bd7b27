import { quote, Refusal } from '@vibe/core/internal';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Whether an address is on the machine that uses it. */
export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK.includes(hostname);

/** The origins that the server's own pages may have. */
export function originsOf(publicUrl: string): string[] {
  const url = new URL(publicUrl);
  if (!isLoopback(url)) return [url.origin];
  return LOOPBACK.map((host) => `${url.protocol}//${host}${url.port && `:${url.port}`}`);
}

/** Refuses a request from another site's page. A browser names the origin of every POST. */
export function checkOrigin(headers: Headers, publicUrl: string): void {
  const origin = headers.get('origin');
  if (origin === null || originsOf(publicUrl).includes(origin)) return;
  throw new Refusal(
    'E_FORBIDDEN',
    `This server takes no requests from ${quote(origin)}.`,
    `Open it at ${publicUrl}.`,
  );
}
