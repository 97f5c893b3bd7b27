import { isTRPCClientError } from '@trpc/client';
import type { AppRouter } from '@vibe/api';
import { messageOf, Refusal, type RefusalData } from '@vibe/core/internal';
import { language } from '../language/language.ts';
import { CHINESE_REFUSALS } from './chinese-refusals.ts';
import { t } from './messages.ts';

/** A call outside tRPC to which no answer came. */
export class Unanswered extends Error {}

function responseOf(error: unknown): Response | undefined {
  const response = isTRPCClientError(error) ? error.meta?.response : undefined;
  return response instanceof Response ? response : undefined;
}

/** The refusal behind an error, whether the server made it or core did in this page. */
export function refusalOf(error: unknown): RefusalData | undefined {
  if (error instanceof Refusal) return error.toJSON();
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || undefined;
}

/** Whether the server wants the token that it printed. */
export function needsToken(error: unknown): boolean {
  return responseOf(error)?.status === 401;
}

/** Whether no answer came at all. */
export function isUnreachable(error: unknown): boolean {
  if (error instanceof Unanswered) return true;
  return isTRPCClientError(error) && !error.data && !responseOf(error);
}

/** Why a request failed, for a person. A refusal's suggestion is left out, as it names flags. */
export function reasonOf(error: unknown): string {
  if (needsToken(error)) return t('Open the board through the link that the server printed.');
  if (isUnreachable(error)) return t('The server can’t be reached.');
  const refusal = refusalOf(error);
  if (!refusal) return messageOf(error);
  const heading = language.get() === 'zh-CN' && CHINESE_REFUSALS[refusal.code];
  return heading ? `${heading}\n${refusal.message}` : refusal.message;
}
