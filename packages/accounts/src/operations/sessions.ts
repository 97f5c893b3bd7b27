import { Refusal } from '@vibe/core/internal';
import { isAPIError } from 'better-auth/api';
import * as z from 'zod/mini';
import { countAttempt, withAttemptLimit } from '../attempts.ts';
import { cookiesOf } from '../auth.ts';
import { REVOKED } from '../context.ts';
import { checkPassword, parseEmail } from '../fields.ts';
import { operation, type AccountRequest } from '../operation.ts';

/**
 * A catch handler that throws `refusal` in place of better-auth's client errors. Other errors pass
 * through.
 */
function rethrowAs(refusal: Refusal): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? refusal : error;
  };
}

/** Signs a browser in. */
export async function startSession(
  request: AccountRequest,
  email: string,
  password: string,
): Promise<void> {
  const wrong = new Refusal(
    'E_NOT_AUTHENTICATED',
    'The email address or the password is wrong.',
    'Try again, or ask a server admin for a reset link.',
  );
  const { headers } = await request.auth.api
    .signInEmail({ body: { email, password }, returnHeaders: true })
    .catch(rethrowAs(wrong));
  request.setCookies(headers);
}

/**
 * The better-auth operations that are exposed, by path under `/api/auth`. Only the inputs named
 * here reach better-auth.
 */
export const SESSIONS = {
  'sign-in/email': operation(
    'anyone',
    { email: z.string(), password: z.string() },
    async (input, call) => {
      const email = parseEmail(input.email);
      await withAttemptLimit(call, 'password', () => startSession(call, email, input.password));
      return {};
    },
  ),

  'sign-in/social': operation(
    'anyone',
    {
      provider: z.string(),
      back: z.optional(z.string().check(z.regex(/^\/team([?#][!-~]{0,2000})?$/))),
    },
    async ({ provider, back = '/team' }, call) => {
      const name = call.providers.find(({ id }) => id === provider)?.name;
      const remedy = "Sign in with a password, or tell the server's operator.";
      if (!name) throw new Refusal('E_NOT_FOUND', 'That provider is not set up here.', remedy);
      await countAttempt(call.database, 'provider', call.clientIp);
      const down = new Refusal('E_BACKEND_UNAVAILABLE', `${name} can't be reached.`, remedy, {
        retryable: true,
      });
      const callbackURL = `${call.publicUrl}${back}`;
      const { headers, response } = await call
        .providerAuth()
        .api.signInSocial({
          body: { provider, callbackURL, errorCallbackURL: callbackURL, disableRedirect: true },
          returnHeaders: true,
        })
        .catch(rethrowAs(down));
      if (!response.url) throw down;
      call.setCookies(headers);
      return { url: response.url };
    },
  ),

  'sign-out': operation('anyone', {}, async (_, { auth, database, headers, setCookies }) => {
    setCookies(
      (await auth.api.signOut({ headers: cookiesOf(headers), returnHeaders: true })).headers,
    );
    database.announce(REVOKED);
    return {};
  }),

  'change-password': operation(
    'browser',
    { currentPassword: z.string(), newPassword: z.string() },
    async (input, call) => {
      checkPassword(input.newPassword);
      const wrong = new Refusal(
        'E_FORBIDDEN',
        'The current password is wrong.',
        'Try again, or ask a server admin for a reset link.',
      );
      const { headers } = await withAttemptLimit(call, 'password', () =>
        call.auth.api
          .changePassword({
            body: { ...input, revokeOtherSessions: true },
            headers: cookiesOf(call.headers),
            returnHeaders: true,
          })
          .catch(rethrowAs(wrong)),
      );
      call.setCookies(headers);
      call.database.announce(REVOKED);
      return {};
    },
  ),
};
