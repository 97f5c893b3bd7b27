import { quote, Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';

/** How many characters a password has. */
export const PASSWORD_LENGTH = { least: 8, most: 128 } as const;

const LONGEST_NAME = 100;
const LONGEST_EMAIL = 254;

/** Reads an address in any letter case. It holds no `/`, which in an author begins an agent's name. */
export function parseEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (email.length <= LONGEST_EMAIL && !email.includes('/') && z.email().safeParse(email).success)
    return email;
  const remedy = 'Give one such as name@example.com.';
  throw new Refusal('E_USAGE', `${quote(typed)} is not an email address.`, remedy);
}

/** Reads what a person, a board or a machine is called, as one line that is safe to show. */
export function parseName(typed: string): string {
  const name = typed.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  if (name && name.length <= LONGEST_NAME) return name;
  const cause = name ? 'That name is too long.' : 'The name is empty.';
  throw new Refusal('E_USAGE', cause, `Give one of 1 to ${LONGEST_NAME} characters.`);
}

/** Refuses a new password that is too short or too long. */
export function checkPassword(password: string): void {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length >= least && password.length <= most) return;
  const cause = `That password is too ${password.length < least ? 'short' : 'long'}.`;
  throw new Refusal('E_USAGE', cause, `Choose one of ${least} to ${most} characters.`);
}
