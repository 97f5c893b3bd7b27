import { initTRPC, TRPCError, type TRPC_ERROR_CODE_KEY } from '@trpc/server';
import {
  callOperation,
  type Board,
  type InputOf,
  type OperationName,
  type OutputOf,
} from '@vibe/board/internal';
import { HTTP_STATUS, Refusal, type Notice, type RefusalCode } from '@vibe/core/internal';

/** The context of a tRPC request: the board, acting as the caller. */
export interface ApiContext {
  board: Board;
}

/** What a team's board answers while a request waits for a worker, or is with one. */
export interface Queued {
  ok: true;
  pending: true;
  queued: true;
  notices?: Notice[];
}

const TRPC_CODES: Record<(typeof HTTP_STATUS)[RefusalCode], TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  422: 'UNPROCESSABLE_CONTENT',
  500: 'INTERNAL_SERVER_ERROR',
  503: 'SERVICE_UNAVAILABLE',
  507: 'INTERNAL_SERVER_ERROR',
};

const t = initTRPC.context<ApiContext>().create({
  isDev: false,
  errorFormatter: ({ shape, error: { cause } }) => ({
    ...shape,
    data: { ...shape.data, refusal: cause instanceof Refusal ? cause.shownOn('board') : null },
  }),
});

/** Makes a router. */
export const router = t.router;

async function forward<Name extends OperationName>(
  name: Name,
  { ctx, input }: { ctx: ApiContext; input: unknown },
): Promise<OutputOf<Name>> {
  try {
    return await callOperation(ctx.board, name, input);
  } catch (error) {
    const cause = Refusal.from(error);
    const code = TRPC_CODES[HTTP_STATUS[cause.code]];
    throw new TRPCError({ code, message: cause.message, cause });
  }
}

// The operation checks its own input, so that every surface refuses it in the same words.
const procedureFor = <Name extends OperationName>() =>
  t.procedure.input((input: unknown) => input as InputOf<Name>);

/** Makes a tRPC query that calls the named board operation. */
export const query = <Name extends OperationName>(name: Name) =>
  procedureFor<Name>().query((request) => forward(name, request));

/** Makes a tRPC mutation that calls the named board operation. */
export const mutation = <Name extends OperationName>(name: Name) =>
  procedureFor<Name>().mutation((request) => forward(name, request));

/**
 * Makes a tRPC mutation for an operation that a team's board leaves to a worker, so it may answer
 * `Queued`.
 */
export const relayed = <Name extends OperationName>(name: Name) =>
  procedureFor<Name>().mutation((request): Promise<OutputOf<Name> | Queued> =>
    forward(name, request),
  );
