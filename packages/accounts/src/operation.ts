import { checkRank, Refusal, ROLES, type Role } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { membershipOn, type Membership } from './boards.ts';
import { notSignedIn, type Caller } from './callers.ts';
import type { Context } from './context.ts';

/**
 * Who may call an operation. `signedIn` alone takes in agents, `browser` is a person with a cookie,
 * and a role is the least one needed on the board that the input names.
 */
export type AllowedCaller = 'anyone' | 'signedIn' | 'person' | 'browser' | 'serverAdmin' | Role;

/** One HTTP request to the accounts, with the server's context. */
export interface AccountRequest extends Context {
  headers: Headers;
  clientIp: string;
  /** Passes the cookies that better-auth has set on to the answer. */
  setCookies: (from: Headers) => void;
}

type Call<W extends AllowedCaller> = AccountRequest & {
  caller: W extends 'anyone' ? Caller | undefined : Caller;
  membership: W extends Role ? Membership : undefined;
};

/** An operation of the accounts API. */
export interface Operation<Input = never, Output extends object = object> {
  who: AllowedCaller;
  /** Checks the caller and the input, and then runs the operation. */
  call(request: AccountRequest, input: Input): Promise<Output>;
}

function checkCaller(
  who: AllowedCaller,
  caller: Caller | undefined,
  request: AccountRequest,
): void {
  if (caller?.agent && who !== 'signedIn') {
    const cause = "An agent's token can't manage people, boards or tokens.";
    throw new Refusal('E_FORBIDDEN', cause, `Have a person do it at ${request.publicUrl}/team.`);
  }
  if (who === 'anyone') return;
  if (!caller) throw notSignedIn(request.headers, request.publicUrl);
  if (who === 'browser' && caller.token !== undefined)
    throw new Refusal(
      'E_FORBIDDEN',
      "A token can't do that.",
      `Do it at ${request.publicUrl}/team.`,
    );
  if (who === 'serverAdmin' && !caller.user.admin)
    throw new Refusal(
      'E_FORBIDDEN',
      'Only a server admin may do that.',
      'Ask one of them to do it.',
    );
}

function parse<Input extends z.ZodMiniObject>(schema: Input, raw: unknown): z.output<Input> {
  const parsed = z.safeParse(schema, raw);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.slice(0, 5).map((issue) => {
    if (issue.code === 'unrecognized_keys') return `There is no input named "${issue.keys[0]}".`;
    if (issue.path.length === 0) return 'The body is not a JSON object.';
    return `The input "${issue.path.join('.')}" is missing or not valid.`;
  });
  const remedy = `The inputs are: ${Object.keys(schema.shape).join(', ') || 'none'}.`;
  throw new Refusal('E_USAGE', causes.join(' '), remedy);
}

/** Defines an operation. Its caller is checked before its input, so a stranger learns nothing. */
export function operation<
  W extends AllowedCaller,
  Shape extends z.core.$ZodShape,
  Output extends object,
>(
  who: W,
  shape: Shape & (W extends Role ? { board: z.ZodMiniString<string> } : unknown),
  run: (input: z.output<z.ZodMiniObject<Shape>>, call: Call<W>) => Promise<Output>,
): Operation<z.input<z.ZodMiniObject<Shape>>, Output> {
  const schema = z.strictObject<Shape>(shape);
  const role = ROLES.find((candidate) => candidate === who);
  return {
    who,
    async call(request, raw) {
      const caller = await request.callers.identify(request.headers);
      checkCaller(who, caller, request);
      const input = parse(schema, raw);
      let membership: Membership | undefined;
      if (role && caller) {
        membership = await membershipOn(
          request.database,
          caller,
          (input as { board: string }).board,
        );
        checkRank(membership.role, role);
      }
      return run(
        input as z.output<z.ZodMiniObject<Shape>>,
        { ...request, caller, membership } as Call<W>,
      );
    },
  };
}
