import { messageOf, Refusal, type RefusalData } from '@vibe/core/internal';

/** A request's timeout: longer than any long poll, with room for a large attachment. */
const TIME_LIMIT_MS = 120_000;

/** Matches the error codes which mean that a request never left this machine. */
const NEVER_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** Whether a refusal says only that the server was not there to be asked. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof Refusal && error.code === 'E_BACKEND_UNAVAILABLE' && error.toJSON().retryable
  );
}

function unreachable(server: string, why: string, mayHaveArrived: boolean): Refusal {
  const doubt = mayHaveArrived
    ? ' If this was a write, check whether it arrived before you repeat it.'
    : '';
  const remedy = `Try again when it is up. --offline uses the repo's own copy of the board.${doubt}`;
  return new Refusal('E_BACKEND_UNAVAILABLE', `${server} can't be reached: ${why}.`, remedy, {
    retryable: true,
  });
}

/** Posts JSON to a server, and gives its answer. No redirect is followed, so a token goes nowhere else. */
export async function post(
  server: string,
  route: string,
  {
    body,
    headers,
    signal,
  }: { body: string; headers?: Record<string, string>; signal?: AbortSignal },
): Promise<{ response: Response; answer: Record<string, unknown> }> {
  let response: Response | undefined;
  let text = '';
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new Error('it does not answer')), TIME_LIMIT_MS);
  const stop = () => controller.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    const allHeaders = { 'content-type': 'application/json', ...headers };
    response = await fetch(server + route, {
      method: 'POST',
      body,
      headers: allHeaders,
      redirect: 'manual',
      signal: controller.signal,
    });
    text = await response.text();
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw unreachable(
      server,
      messageOf(cause) || String(cause.code),
      !NEVER_SENT.test(cause.code ?? ''),
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  const answer = (isJson ? JSON.parse(text) : null) as Record<string, unknown> | null;
  if (answer?.ok === false) throw Refusal.of(answer.error as RefusalData);
  if (answer) return { response, answer };
  if (response.status >= 502 && response.status <= 504)
    throw unreachable(server, `its proxy answered ${response.status}`, true);
  if (response.status === 413)
    throw new Refusal(
      'E_TOO_LARGE',
      `The proxy of ${server} refused the request as too large.`,
      'Set the proxy to allow request bodies of up to 72 MiB.',
    );
  const redirectUrl = response.headers.get('location');
  const remedy = redirectUrl
    ? `It points to ${redirectUrl}. If that is your server, run vibe login with its address.`
    : 'Check its address.';
  throw new Refusal(
    'E_BACKEND_UNAVAILABLE',
    `${server} answered ${response.status}, which is not the answer of a team server.`,
    remedy,
  );
}
