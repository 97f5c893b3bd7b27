import { readAnswer } from '@vibe/core/internal';
import type { AgentRequest } from './contract.ts';

/** Whether a text states exactly one decision, and one that the role may make. */
export function decides(text: string, { decisions }: AgentRequest): boolean {
  const { decision } = readAnswer(text);
  return decisions.some((allowed) => allowed === decision);
}
